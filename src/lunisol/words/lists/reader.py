"""Reading a list in one go, as it is proposed: for programs and commands."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import overload

from lunisol.words.language import Language
from lunisol.words.lists.entries import Places
from lunisol.words.lists.headings import RowJudge, is_total
from lunisol.words.lists.lines import FileRow
from lunisol.words.lists.markup import HEADING_MARK
from lunisol.words.lists.model import (
    Entry,
    Layout,
    Row,
    RowRole,
    Table,
    cell_at,
    columns_of,
    filled,
)
from lunisol.words.lists.notes import Note, NoteCollector, WordListError
from lunisol.words.lists.proposal import propose_layout
from lunisol.words.lists.spelling import Speller
from lunisol.words.lists.table import MAX_BYTES, Source, check_count, open_table

# A longer list is read a part at a time, by the columns of the first.
ROWS_AT_A_TIME = 20_000
_ROWS_WITH_TITLES = 10


@dataclass(frozen=True, slots=True)
class WordList:
    """Distinct normalised `words` in code point order, and `notes` on how they were found.

    `notes` has the first thousand of each kind; `totals` counts them all, by kind. `entries` has
    an `Entry` for each word, in the list's order.
    """

    words: tuple[str, ...]
    notes: tuple[Note, ...]
    totals: Mapping[str, int]
    entries: Sequence[Entry] = field(default=(), compare=False, repr=False)


def read_word_list(
    data: bytes | str,
    language: Language | None = None,
    *,
    encoding: str | None = None,
    max_bytes: int = MAX_BYTES,
    max_entries: int | None = None,
    column: str | int | None = None,
    sheet: str | int | None = None,
) -> WordList:
    """The words of a file or of pasted text, spelled by `language`'s rules if one is given.

    `column` is the title, letter or number of the column of words, and `sheet` the name or number
    of a workbook's sheet. Numbers count from 1.

    An entry that is not a word is set aside with a note. `WordListError` is raised when the
    list as a whole is unreadable, ambiguous or empty, or has over `max_entries` lines or entries.
    """
    sheet = None if sheet is None else str(sheet)
    source = open_table(data, language, encoding, sheet, max_bytes, max_entries)
    notes, speller = source.notes, Speller(language)
    start = list(islice(source.rows, ROWS_AT_A_TIME))
    table = Table(tuple(row.cells for row in start), lines=tuple(row.line for row in start))
    layout = _layout(table, language, column)
    _note_columns(table, layout, notes)
    places = Places(table.rows, layout.columns, language)

    kept: dict[str, Entry | str] = {}  # in the file's order, which is quick to sort if it is sorted
    found = places.of(_rows(start, layout, source, language))
    for count, (line, _, cell, clue, group) in enumerate(found, 1):
        check_count(count, max_entries)
        spelling, word, fault = speller.read(cell)
        if not cell:
            continue
        if fault or word in kept:
            notes.add(fault or "duplicate", line, cell)
        elif spelling is word and not clue and not group:
            kept[word] = word
        else:
            kept[word] = Entry(spelling, word, clue, group)
    if not kept:
        raise WordListError("no_words", notes=notes.in_line_order())
    entries = _Entries(list(kept.values()))
    return WordList(tuple(sorted(kept)), notes.in_line_order(), dict(notes.totals), entries)


def _layout(table: Table, language: Language | None, column: str | int | None) -> Layout:
    if column is None:
        layout = propose_layout(table, language)
        _check_plain_to_see(table, layout, language)
        return layout
    name = str(column).strip().casefold()
    width = max(map(len, table.rows), default=0)
    for at, row in enumerate(table.rows[:_ROWS_WITH_TITLES] if isinstance(column, str) else ()):
        titles = [cell.casefold() for cell in row]
        if name in titles and len(name) > 1 and not name.isdigit():
            index = titles.index(name)
            return propose_layout(table, language, columns={index: "words"}, rows={at: "titles"})
    for index in range(width):
        if name in (str(index + 1), chr(ord("a") + index) if index < 26 else None):
            return propose_layout(table, language, columns={index: "words"})
    raise WordListError("no_such_column", text=str(column))


def _check_plain_to_see(table: Table, layout: Layout, language: Language | None) -> None:
    """A few full columns of words might be words and their meanings, and nobody is shown them."""
    words = columns_of(layout.columns, "words")
    if not 1 < len(words) <= (2 if language else 3) or {"clues", "groups"} & {*layout.columns}:
        return
    titles = _titles(table, layout)
    if titles and (language or len({cell_at(titles, at)[:3] for at in words}) == 1):
        return
    rows = [(at, row) for at, row in enumerate(table.rows) if layout.rows.get(at) != "heading"]
    if all(cell_at(row, index) for _, row in rows for index in words):
        raise WordListError("which_column", table.lines[rows[0][0]], _text(rows[0][1]))


def _note_columns(table: Table, layout: Layout, notes: NoteCollector) -> None:
    words = columns_of(layout.columns, "words")
    if len(words) == 1 and len(layout.columns) > 1:
        notes.add("column", None, cell_at(_titles(table, layout), words[0]) or str(words[0] + 1))
    elif len(words) > 1:
        for index, row in enumerate(table.rows):
            if index not in layout.rows:
                notes.add("every_cell", table.lines[index], _text(row))
                break


def _rows(
    start: list[FileRow], layout: Layout, source: Source, language: Language | None
) -> Iterator[tuple[int, Row, RowRole]]:
    """Each row's line, cells and role. Those that hold no word are noted."""
    table = Table(tuple(row.cells for row in start))
    judge = RowJudge(table.rows, _titles(table, layout), layout.columns, language)
    words = columns_of(layout.columns, "words")
    part, roles = start, layout.rows
    while part:
        for index, (line, cells) in enumerate(part):
            role = roles.get(index, "entries")
            if role != "entries":
                source.notes.add(_kind_of(cells, role, language), line, _text(cells))
            elif len(layout.columns) > 1 and not any(cell_at(cells, at) for at in words):
                source.notes.add("missing_word", line, _text(cells))
            yield line, cells, role
        part = list(islice(source.rows, ROWS_AT_A_TIME))
        roles = judge.roles([row.cells for row in part], is_start=False)


def _kind_of(row: Row, role: RowRole, language: Language | None) -> str:
    if role == "unused":
        return "total" if is_total(row, language) else "unused_row"
    return "header" if role == "titles" else "title"


def _titles(table: Table, layout: Layout) -> Row:
    return next((table.rows[at] for at, role in layout.rows.items() if role == "titles"), ())


def _text(row: Row) -> str:
    return ", ".join(filled(row)).removeprefix(HEADING_MARK)


class _Entries(Sequence[Entry]):
    """A bare word is kept as itself, so that a list of millions takes no more room for this."""

    def __init__(self, items: list[Entry | str]) -> None:
        self._items = items

    def __len__(self) -> int:
        return len(self._items)

    @overload
    def __getitem__(self, index: int) -> Entry: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Entry]: ...
    def __getitem__(self, index: int | slice) -> Entry | Sequence[Entry]:
        if isinstance(index, slice):
            return tuple(_Entries(self._items[index]))
        item = self._items[index]
        return Entry(item, item) if isinstance(item, str) else item

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and tuple(self) == tuple(other)

    def __repr__(self) -> str:
        return repr(tuple(self))
