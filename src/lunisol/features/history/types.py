"""What goes into and comes out of the history's use cases. `guesses` is null for a loss."""

import datetime as dt
from dataclasses import dataclass

from pydantic import Field

from lunisol.app.inputs import Input, IsoDate
from lunisol.features.history.reading import DateOrder, Reason, Source


class ImportQuery(Input):
    dates: DateOrder | None = Field(None, description="For a sheet whose dates fit both orders.")


class HistoryChange(Input):
    pasting: bool = Field(description="Whether members may paste the day's result.")


class AuthorMatch(Input):
    member: str | None = Field(description="A member's id, or null to wait under the name again.")


class Paste(Input):
    text: str = Field(max_length=2000, examples=["Wordle 1,839 4/6"])


class ReportedQuery(Input):
    since: IsoDate | None = None
    until: IsoDate | None = None


@dataclass(frozen=True)
class ReportedResult:
    """`name` is the author's, as the file has it."""

    name: str
    date: dt.date
    guesses: int | None


@dataclass(frozen=True)
class DayResult:
    date: dt.date
    guesses: int | None


@dataclass(frozen=True)
class LeftOutExample:
    name: str
    text: str
    line: int | None


@dataclass(frozen=True)
class LeftOut:
    """How many results do not count for one reason, and the first few of them."""

    reason: Reason
    count: int
    examples: list[LeftOutExample]


@dataclass(frozen=True)
class PreviewedAuthor:
    """Of their `results` in the file, so many are `new`. `member` is the id of their match."""

    name: str
    member: str | None
    results: int
    new: int


@dataclass(frozen=True)
class ImportPreview:
    source: Source
    first_date: dt.date | None
    last_date: dt.date | None
    new: int
    authors: list[PreviewedAuthor]
    left_out: list[LeftOut]


@dataclass(frozen=True)
class Imported:
    """`results` are the file's, of which so many were `added`. If none was, there is no `id`."""

    id: str | None
    added: int
    results: list[ReportedResult]
    left_out: list[LeftOut]


@dataclass(frozen=True)
class PastImport:
    """The figures are of the results that it added and that are still kept."""

    id: str
    source: Source
    imported_at: dt.datetime
    results: int
    first_date: dt.date
    last_date: dt.date


@dataclass(frozen=True)
class HistoryAuthor:
    """`member` is the id of their match, who may have left the league since."""

    id: str
    name: str
    member: str | None
    results: int


@dataclass(frozen=True)
class HistoryImports:
    """Newest first, and authors by name."""

    imports: list[PastImport]
    authors: list[HistoryAuthor]


@dataclass(frozen=True)
class HistoryView:
    """The dates are null while there is no result. `today` is the viewer's result for today."""

    first_date: dt.date | None
    last_date: dt.date | None
    pasting: bool
    today: DayResult | None


@dataclass(frozen=True)
class ReportedStanding:
    """`wins` counts those in one guess, then two, up to six, and `average` takes a loss as seven.

    An author who is not `matched` to a member stands under the name that the file had.
    """

    rank: int
    name: str | None
    matched: bool
    you: bool
    score: int
    played: int
    wins: list[int]
    average: float


@dataclass(frozen=True)
class ReportedStandings:
    entries: list[ReportedStanding]
