"""What goes into and comes out of the game use cases, in process or over HTTP."""

import datetime as dt
import re
from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StrictInt, model_validator

from lunisol.rules.moves import MoveKind
from lunisol.rules.variant import Mode
from lunisol.rules.view import Difficulty, Ending, Status, View


def _only_iso(value: object) -> object:
    """Pydantic would also read a number as a date, by counting seconds from 1970."""
    if isinstance(value, dt.date) or re.fullmatch(r"\d{4}-\d\d-\d\d", str(value)):
        return value
    raise ValueError("write the date as YYYY-MM-DD")


IsoDate = Annotated[dt.date, BeforeValidator(_only_iso)]


class Input(BaseModel):
    """A misspelt field is an error, not a silent default."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class NewGame(Input):
    mode: Mode
    variant: str | None = Field(None, examples=["classic"])
    language: str | None = Field(None, examples=["en"])
    length: StrictInt | None = None
    difficulty: Difficulty | None = None
    boards: StrictInt | None = None
    date: IsoDate | None = None
    timezone: str | None = Field(None, examples=["Europe/Sofia"])
    league: str | None = None
    challenge: str | None = None


class NewMove(Input):
    turn: StrictInt = Field(description="The `turn` of the view that this move answers.")
    kind: MoveKind
    word: str | None = Field(None, examples=["crane"])

    @model_validator(mode="after")
    def _guess_has_a_word(self) -> Self:
        if self.kind is MoveKind.GUESS and self.word is None:
            raise ValueError("a guess needs a word")
        return self


class NewChallenge(Input):
    variant: str = Field(examples=["classic"])
    language: str = Field(examples=["en"])
    word: str = Field(examples=["crane"])
    clue: str | None = None


@dataclass(frozen=True)
class GameEnding(Ending):
    share: str
    definitions: dict[str, str]


@dataclass(frozen=True)
class ChallengeNote:
    id: str
    clue: str | None


@dataclass(frozen=True)
class GameView(View):
    """A stored game, as its player may see it."""

    ending: GameEnding | None
    id: str
    language: str
    mode: Mode
    date: dt.date | None
    league: str | None
    challenge: ChallengeNote | None


@dataclass(frozen=True)
class GameSummary:
    id: str
    variant: str
    language: str
    mode: Mode
    date: dt.date | None
    league: str | None
    status: Status
    turn: int
    score: int


@dataclass(frozen=True)
class GamePage:
    """`next` is the cursor of the following page."""

    games: list[GameSummary]
    next: str | None


@dataclass(frozen=True)
class PuzzleStatus:
    """`status` is null until the first move."""

    variant: str
    status: Status | None


@dataclass(frozen=True)
class Today:
    date: dt.date
    seconds_left: int
    first_date: dt.date
    puzzles: list[PuzzleStatus]


@dataclass(frozen=True)
class ChallengeInfo:
    id: str
    variant: str
    language: str
    length: int
    clue: str | None
