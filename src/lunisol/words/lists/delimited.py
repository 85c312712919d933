"""Text whose cells are set apart by commas, semicolons, tabs or bars."""

import csv
import re
from collections.abc import Iterable, Iterator

from lunisol.words.language import Language
from lunisol.words.lists.lines import FileRow
from lunisol.words.lists.markup import HEADING_MARK
from lunisol.words.lists.names import names_in
from lunisol.words.lists.notes import NoteCollector, WordListError

DELIMITERS = "\t;|,"
_ROWS_WITH_TITLES = 10
_QUOTED_CELL = re.compile(r'"[^"]*"|&#?\w{1,10};')
_SEVERAL_WORDS = re.compile(r"(?:[\w'’-]++, ?){2,200}+[\w'’-]++")
_ANKI_COLUMN = re.compile(r"^#(guid|notetype|tags|deck) column:(\d{1,3})$", re.MULTILINE)


def unquoted(line: str) -> str:
    """The line without the delimiters that are only text."""
    return _QUOTED_CELL.sub("x", line)


def commonest_delimiter(lines: list[str]) -> str:
    """Meanings are full of commas, so another mark wins if it is in nearly as many lines."""
    counts = {mark: sum(mark in line.strip(" ") for line in lines) for mark in DELIMITERS}
    most = max(counts.values())
    return next(mark for mark in DELIMITERS if counts[mark] >= 0.8 * most)


def delimited_rows(lines: Iterable[str], delimiter: str, notes: NoteCollector) -> Iterator[FileRow]:
    record: list[str] = []

    def remembered() -> Iterator[str]:
        for line in lines:
            if not record and delimiter == "|":
                line = line.strip().removeprefix("|")
            record.append(line)
            yield line + "\n"
        if record:  # the csv module would end the cell here, with the rest of the file in it
            raise csv.Error

    number = 1
    try:
        for cells in csv.reader(remembered(), delimiter=delimiter, skipinitialspace=True):
            if len(record) > 1:
                notes.add("joined_lines", number, record[0])
            is_heading = record[0].startswith(HEADING_MARK)
            yield FileRow(number, (record[0].rstrip(delimiter),) if is_heading else tuple(cells))
            number += len(record)
            record.clear()
    except csv.Error:
        kind = "open_quote" if '"' in record[0] else "too_long"
        raise WordListError(kind, number, record[0]) from None


def with_anki_columns(rows: Iterator[FileRow], text: str) -> Iterator[FileRow]:
    """An Anki export's comments name its own columns. The deck is a label, and the rest go."""
    own = {int(number): name for name, number in _ANKI_COLUMN.findall(text[:1000])}
    for line, cells in rows:
        kept = (
            (own.get(at), it) for at, it in enumerate(cells, 1) if own.get(at, "deck") == "deck"
        )
        yield FileRow(line, tuple(f"{it}:" if name else it for name, it in kept))


def with_lists_spread(rows: Iterator[FileRow], language: Language | None) -> Iterator[FileRow]:
    """A week's row may end in a cell of all its words. Each then gets a row."""
    names, by_weeks = names_in(language), False
    for index, row in enumerate(rows):
        *before, last = row.cells or ("",)
        if before and index < _ROWS_WITH_TITLES and names.kind(last) in ("word", "list"):
            by_weeks = names.kind(before[0]) == "groups"
        is_list = bool(before) and _SEVERAL_WORDS.fullmatch(last)
        if is_list and (by_weeks or (len(before) == 1 and names.is_label(before[0]))):
            yield from (FileRow(row.line, (*before, word)) for word in last.split(","))
        else:
            yield row
