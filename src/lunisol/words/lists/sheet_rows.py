"""From the cells of a sheet or a document to rows."""

from collections.abc import Iterator
from itertools import zip_longest

from lunisol.words.language import Language
from lunisol.words.lists.decoding import tidy
from lunisol.words.lists.delimited import with_lists_spread
from lunisol.words.lists.knowledge import Cells
from lunisol.words.lists.lines import FileRow
from lunisol.words.lists.markup import HEADING_MARK
from lunisol.words.lists.notes import NoteCollector
from lunisol.words.lists.text_rows import text_rows

_FEWEST_STACKED = 3


def sheet_rows(
    rows: list[FileRow], language: Language | None, notes: NoteCollector
) -> Iterator[FileRow]:
    """Paragraphs, or a single column, are read as the same lines of text would be."""
    rows = [each for row in rows for each in _unstacked(row, language)]
    if 4 * sum(sum(map(bool, row.cells)) > 1 for row in rows) > len(rows):
        return with_lists_spread(map(_with_heading_marked, rows), language)
    # The text has one blank line for any gap, and `places` has the row of each of its lines.
    lines: list[str] = []
    places: list[int] = []
    for number, cells in rows:
        if places and number > places[-1] + 1:
            lines.append("")
            places.append(number)
        lines.append(tidy("\t".join(filter(None, cells))).replace("\n", " "))
        places.append(number)
    own = NoteCollector()
    found = list(text_rows("\n".join(lines), language, own))
    last = len(places)
    for note in own.in_line_order():
        notes.add(note.kind, note.line and places[min(note.line, last) - 1], note.text)
    return (FileRow(places[min(line, last) - 1], cells) for line, cells in found)


def _unstacked(row: FileRow, language: Language | None) -> list[FileRow]:
    """A cell may hold a whole column of words, one to a line."""
    if not any(cell.count("\n") >= _FEWEST_STACKED - 1 for cell in row.cells):
        return [row]
    stacks = [cell.strip().split("\n") for cell in row.cells]
    tall = [line for stack in stacks if len(stack) > 1 for line in stack]
    beside_a_word = len(stacks[0]) == 1 and Cells(stacks[0], language).single
    if beside_a_word or Cells(tall, language).single < 0.5:
        return [row]
    return [FileRow(row.line, cells) for cells in zip_longest(*stacks, fillvalue="")]


def _with_heading_marked(row: FileRow) -> FileRow:
    first = row.cells[0]
    if len(row.cells) == 1 and first.startswith(("## ", "**")):
        return FileRow(row.line, (HEADING_MARK + first.removeprefix("## "),))
    return row
