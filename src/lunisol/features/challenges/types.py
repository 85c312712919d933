"""What goes into and comes out of the challenge use cases."""

import datetime as dt
from dataclasses import dataclass

from pydantic import Field

from lunisol.app.inputs import Input, RequestId


class NewChallenge(Input):
    variant: str = Field(examples=["classic"])
    language: str = Field(examples=["en"])
    word: str = Field(examples=["crane"])
    clue: str | None = None
    request_id: RequestId = None
    outside_dictionary: bool = Field(False, description="Allow a word that the dictionary lacks.")


@dataclass(frozen=True)
class ChallengeInfo:
    id: str
    variant: str
    language: str
    length: int
    clue: str | None
    outside_dictionary: bool = False


@dataclass(frozen=True)
class OwnChallenge:
    id: str
    variant: str
    language: str
    word: str
    clue: str | None
    created_at: dt.datetime
    players: int
