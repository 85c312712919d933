"""All that a player may know about a game. It has no place for a live secret."""

from dataclasses import dataclass
from enum import StrEnum

from lunisol.rules.marking import Clue, Mark
from lunisol.rules.moves import MoveKind


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Difficulty(StrEnum):
    NORMAL = "normal"
    HARD = "hard"
    STRICT = "strict"


@dataclass(frozen=True)
class Row:
    """A guess and its clue. `words_left` is filled in when the game is over, if it is known."""

    word: str
    exact: int
    near: int
    marks: tuple[Mark, ...] | None
    words_left: int | None

    @property
    def clue(self) -> Clue:
        return Clue(self.exact, self.near, self.marks)


@dataclass(frozen=True)
class Board:
    """The guesses against one secret. `letters` has each letter's best disclosed mark."""

    length: int
    solved: bool
    letters: dict[str, Mark]
    rows: tuple[Row, ...]


@dataclass(frozen=True)
class Aid:
    """Reveal or Hint, taken after so many guesses."""

    kind: MoveKind
    after: int


@dataclass(frozen=True)
class Ending:
    answers: tuple[str, ...]


@dataclass(frozen=True)
class View:
    """During play, `score` is what a win on the next guess would score."""

    variant: str
    difficulty: Difficulty
    status: Status
    turn: int
    max_guesses: int
    guesses_left: int
    any_length: bool
    score: int
    allowed_moves: tuple[MoveKind, ...]
    prices: dict[MoveKind, int]
    aids: tuple[Aid, ...]
    one_left: bool | None
    boards: tuple[Board, ...]
    ending: Ending | None

    @property
    def guesses_made(self) -> int:
        return self.max_guesses - self.guesses_left
