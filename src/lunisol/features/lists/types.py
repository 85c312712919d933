"""What goes into and comes out of the use cases of kept lists."""

import datetime as dt
from dataclasses import dataclass

from pydantic import Field

from lunisol.app.inputs import Input, RequestId
from lunisol.words.lists import ColumnRole, RowRole


class TypedEntry(Input):
    """The server works out the letters to guess."""

    spelling: str = Field(examples=["der Hund"])
    clue: str | None = None
    group: str | None = None


class NewList(Input):
    title: str = Field(examples=["Animals"])
    language: str = Field(examples=["de"])
    entries: list[TypedEntry]
    request_id: RequestId = None


class ListChange(Input):
    title: str
    entries: list[TypedEntry]
    revision: int = Field(description="That of the list as it was read.")
    timezone: str | None = Field(None, description="For the date from which a league uses it.")


class FileQuery(Input):
    language: str = Field(examples=["de"])
    sheet: str | None = Field(None, description="One of a workbook's `sheets`.")
    encoding: str | None = Field(None, description="Such as windows-1251, if it can't be told.")


class ChosenLayout(Input):
    """What a person has chosen. A column that is null, and a row not named, are proposed anew."""

    columns: list[ColumnRole | None] = Field([])
    rows: dict[int, RowRole] = Field({})


class EditedTable(Input):
    language: str = Field(examples=["de"])
    rows: list[list[str]]
    layout: ChosenLayout = ChosenLayout()


@dataclass(frozen=True)
class CheckedEntry:
    """`word` is the letters to guess. An entry that is not played is `left_out` for a reason, such
    as `several_words`, `bad_letters`, `bad_length`, `duplicate` or `blocked`.

    An `unfamiliar` word is played, though the dictionary lacks it. If it looks like a typing
    slip, `suggestion` is the word that was probably meant.
    """

    spelling: str
    word: str
    clue: str | None
    group: str | None
    left_out: str | None
    unfamiliar: bool
    suggestion: str | None


@dataclass(frozen=True)
class DraftEntry(CheckedEntry):
    """From the cell at `row` and `column`, counted from 0. It is `shortened` if its spelling, clue
    or group was too long to keep whole."""

    row: int
    column: int
    shortened: bool


@dataclass(frozen=True)
class DraftLayout:
    """A row that is not named, by its index, holds entries."""

    columns: list[ColumnRole]
    rows: dict[int, RowRole]


@dataclass(frozen=True)
class ListNote:
    """`detail` is in English; `kind`, `line` and `text` are for writing it in another language."""

    kind: str
    line: int | None
    text: str
    left_out: bool
    detail: str


@dataclass(frozen=True)
class Draft:
    """A table as it was read, and the entries that its layout gives. Nothing of it is stored.

    `notes` say how the file was decoded, and what of it is not in the table.
    """

    language: str
    sheet: str | None
    sheets: list[str]
    rows: list[list[str]]
    layout: DraftLayout
    entries: list[DraftEntry]
    notes: list[ListNote]


@dataclass(frozen=True)
class ListGroup:
    name: str
    size: int


@dataclass(frozen=True)
class ListUse:
    """Something that is dealt from a list, or from one `group` of it. A `kind` is `league`."""

    kind: str
    id: str
    title: str
    group: str | None


@dataclass(frozen=True)
class KeptListSummary:
    """`size` counts its entries, played or not. If it was `made_for` a league, whose id that is,
    it is deleted with the league."""

    id: str
    title: str
    language: str
    size: int
    groups: list[ListGroup]
    updated_at: dt.datetime
    used_by: list[ListUse]
    made_for: str | None


@dataclass(frozen=True)
class KeptListView(KeptListSummary):
    revision: int
    entries: list[CheckedEntry]
