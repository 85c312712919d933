"""What a room leaves behind."""

import datetime as dt
from dataclasses import dataclass

from lunisol.features.classes import Pupil
from lunisol.features.rooms.types import Format, RoomAnswer
from lunisol.rules.view import Status


@dataclass(frozen=True)
class RoomGameResult:
    """`game` is its id, for its own player's review. `seconds` is null unless it was won."""

    round: int
    status: Status
    guesses: int
    score: int
    seconds: float | None
    game: str | None


@dataclass(frozen=True)
class RoomPlayerResult:
    """`seconds` were spent on the solved words. Only teachers are told which `pupil` it is."""

    seat: int
    name: str
    you: bool
    pupil: Pupil | None
    rank: int | None
    score: int
    solved: int
    seconds: float
    games: list[RoomGameResult]


@dataclass(frozen=True)
class RoomRoundResult:
    """Of the ranked players. `mean_guesses` is over those who solved it."""

    round: int
    answers: list[RoomAnswer]
    played: int
    solved: int
    mean_guesses: float | None


@dataclass(frozen=True)
class RoomSummary:
    id: str
    variant: str
    language: str
    format: Format
    ended_at: dt.datetime
    player_count: int
    total_score: int
    total_solved: int
    winners: list[str]
    best_score: int


@dataclass(frozen=True)
class RoomResults(RoomSummary):
    """Once a room is purged, `words` and each player's `games` are empty."""

    players: list[RoomPlayerResult]
    words: list[RoomRoundResult]


@dataclass(frozen=True)
class LeagueRooms:
    """`next` is the cursor of the following page."""

    rooms: list[RoomSummary]
    next: str | None


@dataclass(frozen=True)
class ClassRooms:
    """`next` is the cursor of the following page."""

    rooms: list[RoomResults]
    next: str | None
