"""What goes into and comes out of the assignment use cases."""

import datetime as dt
from dataclasses import dataclass
from typing import Literal

from pydantic import Field, StrictInt

from lunisol.app.inputs import Input, IsoDate, RequestId
from lunisol.rules.marking import Mark
from lunisol.rules.view import Status

Phase = Literal["coming", "open", "closed"]
PupilIds = list[str] | None


class TypedWord(Input):
    word: str = Field(description="As it is written, such as `l'école`.")
    clue: str | None = None


class NewAssignment(Input):
    """Its words are either `words`, or a kept `list` or one `group` of it."""

    title: str
    words: list[TypedWord] | None = None
    pupils: PupilIds = Field(None, description="Their ids. By default, the whole class.")
    list: str | None = None
    group: str | None = None
    language: str | None = Field(None, description="Of `words`. By default, the class's.")
    variant: str = "classic"
    starts: IsoDate | None = None
    ends: IsoDate | None = Field(None, description="Its last day. By default it stays open.")
    clue_after: StrictInt | None = Field(0, ge=0, le=98, description="Null: only at the end.")
    dictionary_only: bool = False
    show_list: bool = False
    first_letter: bool = False
    accents_count: bool = False
    request_id: RequestId = None


class AssignmentChange(Input):
    """What is left out stays. Null `ends` keeps it open, and null `pupils` is the whole class."""

    title: str | None = None
    starts: IsoDate | None = None
    ends: IsoDate | None = None
    pupils: PupilIds = None


class NewPractice(Input):
    title: str
    request_id: RequestId = None


@dataclass(frozen=True)
class AssignmentView:
    """`found` counts each pupil's found words, of `size` words for each of `assigned` pupils."""

    id: str
    title: str
    variant: str
    language: str
    starts: dt.date
    ends: dt.date | None
    phase: Phase
    pupils: PupilIds
    clue_after: int | None
    dictionary_only: bool
    show_list: bool
    first_letter: bool
    accents_count: bool
    size: int
    assigned: int
    finished: int
    found: int


@dataclass(frozen=True)
class AssignmentPage:
    """`next` is the cursor of the following page. `today` is the class's."""

    assignments: list[AssignmentView]
    next: str | None
    today: dt.date


@dataclass(frozen=True)
class OwnAssignment:
    """A pupil's own progress, and the class's total. `words` is null unless the list is shown."""

    id: str
    title: str
    variant: str
    language: str
    ends: dt.date | None
    size: int
    found: int
    class_size: int
    class_found: int
    words: list[str] | None


@dataclass(frozen=True)
class AssignmentNote:
    """What a game's player is told besides the clue.

    `shape` is the spelling with `_` for each letter to guess, such as `l'_____`. If accents count,
    no letter is folded, and `extra_letters` has those that the keyboard needs. It is `closed` once
    the game's last day is over.
    """

    id: str
    title: str
    shape: str
    first_letter: str | None
    dictionary_only: bool
    accents_count: bool
    extra_letters: str
    words: list[str] | None
    size: int
    found: int
    closed: bool


@dataclass(frozen=True)
class GameResult:
    """`marks` has a row for each guess."""

    pupil: str
    word: str
    status: Status
    guesses: list[str]
    marks: list[tuple[Mark, ...]]


@dataclass(frozen=True)
class PupilFigures:
    id: str
    name: str
    started: bool
    found: int


@dataclass(frozen=True)
class WordFigures:
    """In pupils: `tried` ended a game of it, and `missed` lost one, even if they found it later.

    `average` is of the guesses in each pupil's first game, with a loss as one more than is allowed.
    """

    word: str
    spelling: str
    clue: str | None
    tried: int
    missed: int
    average: float | None


@dataclass(frozen=True)
class Misspelling:
    word: str
    guess: str
    pupils: int


@dataclass(frozen=True)
class Report:
    """`results` has a row for each game, each pupil's in the order they were played."""

    assignment: AssignmentView
    pupils: list[PupilFigures]
    words: list[WordFigures]
    hardest: list[str]
    misspellings: list[Misspelling]
    results: list[GameResult]
