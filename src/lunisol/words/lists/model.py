"""The stages of a list: a table as read, a layout that says what its cells are, and entries."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from lunisol.words.lists.notes import Note

ColumnRole = Literal["words", "clues", "groups", "unused"]
RowRole = Literal["heading", "titles", "unused", "entries"]
Row = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Entry:
    """A word's `spelling` as its author wrote it, such as "l'école", and the `word` to guess."""

    spelling: str
    word: str
    clue: str | None = None
    group: str | None = None


@dataclass(frozen=True, slots=True)
class Table:
    """A file's cells, without markup or blank rows. Rows may differ in length.

    `lines` has each row's place in the file, from 1; a table made by hand may do without.
    `sheet` is the one that was read, of a workbook's `sheets`.
    """

    rows: tuple[Row, ...]
    sheet: str | None = None
    sheets: tuple[str, ...] = ()
    lines: tuple[int, ...] = ()
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True, slots=True)
class Layout:
    """What each column is, and each row, by index. A row that is not named holds entries.

    A "heading" names the group of the rows below it. "titles" name the columns, and over several
    columns of words they are the groups.
    """

    columns: tuple[ColumnRole, ...]
    rows: Mapping[int, RowRole] = field(default_factory=dict)


class Reading(NamedTuple):
    """What a cell of words says. With a `fault`, which is a kind of note, it is left out."""

    row: int
    column: int
    entry: Entry
    fault: str | None


def cell_at(row: Row, column: int) -> str:
    return row[column] if column < len(row) else ""


def columns_of(roles: Sequence[ColumnRole], role: ColumnRole) -> list[int]:
    return [index for index, it in enumerate(roles) if it == role]


def filled(row: Row) -> list[str]:
    return [cell for cell in row if cell]
