"""What goes into the room use cases, and the view that comes out."""

import datetime as dt
from dataclasses import dataclass
from typing import Literal

from pydantic import Field, StrictInt

from lunisol.app.inputs import Input, RequestId
from lunisol.rules.view import Status

Phase = Literal["lobby", "countdown", "playing", "between", "over"]
Format = Literal["rounds", "sprint"]
Kind = Literal["open", "league", "class"]
Scores = Literal["all", "top", "total"]

MOST_ROUNDS = 50
LONGEST_SECONDS = 3600


class RoomWord(Input):
    word: str
    clue: str | None = None


TypedWords = list[str | RoomWord] | None


class NewRoom(Input):
    """Its words are the language's, or the host's `words`, or a kept `list` or a `group` of it."""

    variant: str = "classic"
    language: str | None = Field(None, description="By default the list's, the class's, or `en`.")
    format: Format = "rounds"
    rounds: StrictInt | None = Field(None, ge=1, le=MOST_ROUNDS, description="Words in a sprint.")
    seconds: StrictInt | None = Field(None, ge=10, le=LONGEST_SECONDS)
    length: StrictInt | None = None
    boards: StrictInt | None = None
    words: TypedWords = Field(None, description="Dealt in this order.")
    list: str | None = None
    group: str | None = None
    league: str | None = None
    class_id: str | None = None
    clue_after: StrictInt | None = Field(0, ge=0, le=98, description="Null: only at the end.")
    dictionary_only: bool | None = None
    generated_names: bool = False
    hide_grids: bool = False
    scores: Scores | None = Field(None, description="By default `top` for a class, else `all`.")
    request_id: RequestId = None


class Again(Input):
    words: TypedWords = Field(None, description="In place of the last room's.")


class RoomChange(Input):
    """What is left out stays. `generated_names` also renames those who are there."""

    locked: bool | None = None
    hide_grids: bool | None = None
    generated_names: bool | None = None
    scores: Scores | None = None


class RoomCode(Input):
    code: str = Field(max_length=64)


class Joining(RoomCode):
    name: str | None = None


class WhichRound(Input):
    round: StrictInt | None = Field(None, description="If it is another's turn, nothing happens.")


class MoreTime(Input):
    seconds: StrictInt = Field(30, ge=1, le=600)


class NewName(Input):
    name: str | None = Field(None, description="Without one, a name is generated.")


@dataclass(frozen=True)
class RoomPlayer:
    """`status` is that of their current game, and `gained` is what it has scored."""

    seat: int
    name: str
    rank: int | None
    score: int | None
    solved: int
    gained: int | None
    round: int
    status: Status | None
    guesses: int | None = None
    grid: list[list[str]] | None = None


@dataclass(frozen=True)
class RoomAnswer:
    round: int
    word: str
    spelling: str
    meaning: str | None


@dataclass(frozen=True)
class RoomFacts:
    """The part of a view that is the same for everyone."""

    id: str
    code: str | None
    kind: Kind
    variant: str
    language: str
    format: Format
    rounds: int
    seconds: int
    boards: int
    own_words: bool
    generated_names: bool
    hide_grids: bool
    counts_only: bool
    scores: Scores
    locked: bool
    phase: Phase
    round: int
    starts_at: dt.datetime | None
    ends_at: dt.datetime | None
    anyone_starts_at: dt.datetime | None
    length: int | None
    max_guesses: int | None
    clue: str | None
    answers: list[RoomAnswer]
    player_count: int
    finished: int
    total_score: int
    total_solved: int
    next: str | None


@dataclass(frozen=True)
class Hosting:
    league: str | None
    class_id: str | None


@dataclass(frozen=True)
class RoomView(RoomFacts):
    """All that one viewer may know of a room. `host` is null unless they run it."""

    now: dt.datetime
    host: Hosting | None
    game: str | None
    you: RoomPlayer | None
    players: list[RoomPlayer]


@dataclass(frozen=True)
class RoomPreview:
    """`seated` is the room's id if the caller is in it. `name` is what they would be called."""

    kind: Kind
    variant: str
    language: str
    phase: Phase
    seated: str | None
    asks_name: bool
    name: str | None


@dataclass(frozen=True)
class OpenRoom:
    """`title` is its league's or class's."""

    id: str
    code: str | None
    kind: Kind
    title: str | None
    variant: str
    phase: Phase
    hosting: bool
    seated: bool


@dataclass(frozen=True)
class RoomNote:
    """On a game that is played in a room."""

    id: str
    round: int
