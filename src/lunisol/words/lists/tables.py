"""Which cells of a file's rows hold its words."""

from collections.abc import Iterator
from itertools import chain, islice

from lunisol.words.lists.headings import (
    MAX_COLUMNS,
    TOTALS,
    names_other_column,
    says_word,
    word_column,
)
from lunisol.words.lists.notes import NoteCollector, WordListError
from lunisol.words.lists.rows import TableRow
from lunisol.words.lists.spelling import looks_like_word

SAMPLE_ROWS = 200
MAX_TITLE_ROWS = 10
# Up to this many columns of words are as likely a word beside its translation as a grid.
MAX_DOUBTFUL_COLUMNS = 3


def table_entries(rows: Iterator[TableRow], notes: NoteCollector) -> Iterator[tuple[int, str]]:
    """Each entry with its line. The layout is judged from the first rows."""
    sample = list(islice(rows, SAMPLE_ROWS))
    start = _count_titles(sample)
    for title in sample[:start]:
        notes.add("title", title.line, title.text)
    body = sample[start:]
    header = body.pop(0) if body and _is_header(body[0], body[1:]) else None
    if header:
        notes.add("header", header.line, header.text)
    if not body:
        return
    column = _choose_column(header, body)
    if column is None:
        yield from _every_cell(chain(body, rows), notes)
    else:
        notes.add("column", None, (header and _cell(header, column)) or str(column + 1))
        yield from _one_column(chain(body, rows), column, header, notes)


def _count_titles(rows: list[TableRow]) -> int:
    """Titles are the rows above a header, or else the opening rows that are not words."""
    top = rows[:-1][:MAX_TITLE_ROWS]
    for index, row in enumerate(top):
        if _is_header(row, rows[index + 1 :]) and _could_be_titles(rows[:index], row):
            return index
    if len(top) > 1 and not top[1].text.strip("=-_"):  # an underline
        return 2
    if _opens_with_one_word_title(rows):
        return 1
    is_table = _is_table(rows)
    return next((index for index, row in enumerate(top) if not _is_title(row, is_table)), len(top))


def _could_be_titles(above: list[TableRow], header: TableRow) -> bool:
    """Rows that have a word where the header promises one are the list itself."""
    column = word_column(header.cells) or 0
    with_word = [row for row in above if looks_like_word(_cell(row, column))]
    if len(with_word) != 1:
        return not with_word
    if len(header.filled) > 1:
        return len(with_word[0].filled) < len(header.filled)
    return header.line > with_word[0].line + 1 and not header.text.islower()


def _is_title(row: TableRow, in_table: bool) -> bool:
    if in_table and len(row.filled) > 1:
        return False
    return any(
        not looks_like_word(cell) and (" " in cell or cell.endswith(":") or cell[0] in "=-_*")
        for cell in row.filled
    )


def _opens_with_one_word_title(rows: list[TableRow]) -> bool:
    """A capital and a gap must both set it apart from all that follows."""
    if len(rows) < 3 or len(rows[0].filled) > 1:
        return False
    first, *rest = rows
    only_gap = rest[0].line > first.line + 1 and rest[-1].line - rest[0].line == len(rest) - 1
    return only_gap and first.text[0].isupper() and all(row.text.islower() for row in rest)


def _is_header(row: TableRow, below: list[TableRow]) -> bool:
    if len(row.filled) == 1:
        in_order = all(row.text < other.text and other.text.islower() for other in below)
        return bool(below) and says_word(row.text) and not (row.text.islower() and in_order)
    if len(row.filled) > MAX_COLUMNS or any(cell.isdigit() for cell in row.filled):
        return False
    column = word_column(row.cells)
    plainly_named = column is not None and says_word(row.cells[column])
    names = sum(map(names_other_column, row.filled)) + (column is not None)
    # "Answer" and "date" are words too, so one such name is not enough where rows are of words.
    if not below:
        return plainly_named and 2 * names >= len(row.filled) and names > 1
    if plainly_named or names == len(row.filled):
        return True
    if _is_grid([row, *below]):
        return False
    is_terse = all(len(cell.split()) <= (1 if cell.islower() else 2) for cell in row.filled)
    return names > 1 or (names == 1 and is_terse) or _heads_numbers(row, below)


def _heads_numbers(row: TableRow, below: list[TableRow]) -> bool:
    named = (column for column, cell in enumerate(row.cells) if looks_like_word(cell))
    return any(all(_cell(other, column)[:1].isdigit() for other in below) for column in named)


def _choose_column(header: TableRow | None, body: list[TableRow]) -> int | None:
    """The column of words, or None if every cell is one."""
    headed = header is not None and len(header.filled) > 1
    if header and headed and (column := word_column(header.cells)) is not None:
        return column
    if not headed and (not _is_table(body) or _is_grid(body)):
        return None
    columns = [column for column in range(_width(body)) if _holds_words(body, column)]
    if header and headed:
        columns = [column for column in columns if not names_other_column(_cell(header, column))]
    if len(columns) > 1:
        first = header or body[0]
        raise WordListError("which_column", first.line, first.text)
    return columns[0] if columns else None


def _is_table(rows: list[TableRow]) -> bool:
    return len(rows) > 1 and 2 * sum(len(row.filled) > 1 for row in rows) >= len(rows)


def _is_grid(rows: list[TableRow]) -> bool:
    """Whether the rows are words that merely share lines."""
    width = _width(rows)
    ragged = len({len(row.cells) for row in rows}) > 1
    runs_on = all(not row.cells[-1] for row in rows[:-1])
    if width <= MAX_DOUBTFUL_COLUMNS and not (ragged or runs_on):
        return False
    columns = ([cell for row in rows if (cell := _cell(row, index))] for index in range(width))
    return all(_mostly_words(cells) for cells in columns if cells)


def _holds_words(rows: list[TableRow], column: int) -> bool:
    """A column of few distinct values holds something else, such as parts of speech."""
    cells = [_cell(row, column) for row in rows]
    return _mostly_words(cells) and 2 * len(set(cells)) > len(cells)


def _mostly_words(cells: list[str]) -> bool:
    return 2 * sum(map(looks_like_word, cells)) > len(cells)


def _width(rows: list[TableRow]) -> int:
    return min(max(len(row.cells) for row in rows), MAX_COLUMNS)


def _cell(row: TableRow, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def _every_cell(rows: Iterator[TableRow], notes: NoteCollector) -> Iterator[tuple[int, str]]:
    for row in rows:
        cells = row.filled
        if len(cells) > 1 and not notes.totals["every_cell"]:
            notes.add("every_cell", row.line, row.text)
        for cell in cells:
            yield row.line, cell


def _one_column(
    rows: Iterator[TableRow], column: int, header: TableRow | None, notes: NoteCollector
) -> Iterator[tuple[int, str]]:
    previous = ""
    for row in rows:
        entry = _cell(row, column)
        if header and row.cells == header.cells:
            notes.add("header", row.line, row.text)
        elif previous.islower() and _is_total(row):
            notes.add("total", row.line, row.text)
        elif entry:
            yield row.line, entry
        else:
            notes.add("missing_word", row.line, row.text)
        previous = entry


def _is_total(row: TableRow) -> bool:
    label, *figures = row.filled
    return label in TOTALS and bool(figures) and all(cell[0].isdigit() for cell in figures)
