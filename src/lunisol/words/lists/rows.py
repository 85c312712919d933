"""From text to rows of cells, without the blank lines and comments."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from lunisol.words.lists.headings import word_column
from lunisol.words.lists.notes import NoteCollector, WordListError

SAMPLE_LINES = 200
DELIMITERS = "\t;,|"
ANY_DELIMITER = re.compile(f"[{DELIMITERS}]")
LINE = re.compile(r"^.*$", re.MULTILINE)
# "Week #3" and a spreadsheet's "#N/A" or "#REF!" are not comments. A Markdown fence is.
HASH = r"#(?!N/A|[A-Z/0]+[!?][,;\t])"
COMMENT = re.compile(rf"^\s*(?:{HASH}|//|```)|\s(?:{HASH}(?![\d,;\t]|$)|//)")
QUOTED_CELL = re.compile(r'"[^"]*"')
EXCEL_HINT = re.compile(r'"?sep=.', re.IGNORECASE)
GLOSS = re.compile(r"(?<=\w)(?: +[-–—=] +| *: +)")


class TableRow(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)


def read_rows(text: str, notes: NoteCollector) -> Iterator[TableRow]:
    """Cells are split at whatever most lines are split at."""
    sample = list(islice(filter(str.strip, _lines(text, NoteCollector())), SAMPLE_LINES))
    lines = _lines(text, notes)
    bare = [QUOTED_CELL.sub("x", line) for line in sample]
    delimiter = max(DELIMITERS, key=lambda mark: sum(mark in line.strip() for line in bare))
    delimited = sum(delimiter in line.strip() for line in bare)
    glossed = sum(bool(GLOSS.search(ANY_DELIMITER.split(line)[0])) for line in bare)
    if 2 * glossed > len(bare):
        rows = _numbered(GLOSS.split(line, maxsplit=1) for line in lines)
    elif 2 * delimited >= len(bare) or _starts_with_header(bare, delimiter):
        rows = _csv_rows(lines, delimiter, notes)
    elif 2 * sum(len(line.split()) > 1 for line in bare) > len(bare) and _is_spaced(bare):
        rows = _numbered(line.split() for line in lines)
    else:
        rows = _numbered(ANY_DELIMITER.split(line.strip()) for line in lines)
    return (row for row in rows if any(row.cells))


def _starts_with_header(lines: list[str], delimiter: str) -> bool:
    headers = (line.split(delimiter) for line in lines[:5] if delimiter in line.strip())
    return any(word_column(cells) is not None for cells in headers)


def _is_spaced(lines: list[str]) -> bool:
    """One row of words, or words beside numbers. Other spaces belong to phrases."""
    numbered = sum(any(part.isdigit() for part in line.split()) for line in lines)
    return len(lines) == 1 or 2 * numbered > len(lines)


def _lines(text: str, notes: NoteCollector) -> Iterator[str]:
    for number, match in enumerate(LINE.finditer(text), 1):
        line = match[0]
        if not line or line.isalpha():
            yield line
        elif number == 1 and EXCEL_HINT.match(line):
            yield ""
        else:
            yield _without_comment(line, number, notes)


def _without_comment(line: str, number: int, notes: NoteCollector) -> str:
    comment = COMMENT.search(line)
    if not comment or line.count('"', 0, comment.start()) % 2:
        return line
    first, *others = ANY_DELIMITER.split(line)
    if first.strip() == "#" and word_column(others) is not None:
        return line
    notes.add("comment", number, line[comment.start() :].strip())
    return line[: comment.start()]


def _numbered(rows: Iterator[list[str]]) -> Iterator[TableRow]:
    for number, cells in enumerate(rows, 1):
        if any(cells):
            yield TableRow(number, list(map(str.strip, cells)))


def _csv_rows(lines: Iterator[str], delimiter: str, notes: NoteCollector) -> Iterator[TableRow]:
    record: list[str] = []

    def remembered() -> Iterator[str]:
        for line in lines:
            record.append(line)
            yield line + "\n"
        if record:  # the csv module would end the cell here, with the rest of the file in it
            raise csv.Error

    number = 1
    try:
        for cells in csv.reader(remembered(), delimiter=delimiter, skipinitialspace=True):
            if len(record) > 1:
                notes.add("joined_lines", number, record[0])
            yield TableRow(number, [cell.strip() for cell in cells])
            number += len(record)
            record.clear()
    except csv.Error:
        kind = "open_quote" if '"' in record[0] else "too_long"
        raise WordListError(kind, number, record[0]) from None
