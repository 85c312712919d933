"""From a file to its table."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from lunisol.words.language import Language
from lunisol.words.lists.decoding import decode, tidy
from lunisol.words.lists.delimited import commonest_delimiter, delimited_rows, unquoted
from lunisol.words.lists.download import CSV_HEADER, is_download, unguarded
from lunisol.words.lists.entries import read_entries
from lunisol.words.lists.json_lists import is_json, json_rows
from lunisol.words.lists.lines import FileRow
from lunisol.words.lists.markup import cloze_cells, is_page, page_text, plain
from lunisol.words.lists.model import Table, filled
from lunisol.words.lists.names import names_in
from lunisol.words.lists.notes import NoteCollector, WordListError
from lunisol.words.lists.office import Sheet, is_office_file, read_sheets
from lunisol.words.lists.proposal import propose_layout
from lunisol.words.lists.sheet_rows import sheet_rows
from lunisol.words.lists.text_rows import text_rows

MAX_BYTES = 256_000_000
MAX_COLUMNS = 200
_CELLS_FOR_AN_ENTRY = 5
_WORDS_OF_A_LIST = 3
_ROWS_THAT_SHOW_WORDS = 200
_DOWNLOAD = re.compile("\ufeff?" + "([,;\t])".join(CSV_HEADER) + "\r?\n")
_BETWEEN_ENTRIES = re.compile(r"[ \t;,|]+")
_BETWEEN_PIECES = re.compile(r"[\t\n;,]")
_RULE = re.compile(r":?-+:?")
_HALF_A_PAIR = re.compile("[\ud800-\udfff]")


class Source(NamedTuple):
    """A table whose rows are still to be read, and its notes to be made."""

    rows: Iterator[FileRow]
    notes: NoteCollector
    sheet: str | None = None
    sheets: tuple[str, ...] = ()


def read_table(
    data: bytes | str,
    language: Language | None = None,
    *,
    encoding: str | None = None,
    sheet: str | None = None,
    max_bytes: int = MAX_BYTES,
    max_entries: int | None = None,
) -> Table:
    """The cells of a file or of pasted text. Raises `WordListError`."""
    source = open_table(data, language, encoding, sheet, max_bytes, max_entries)
    rows = list(source.rows)
    cells, lines = tuple(row.cells for row in rows), tuple(row.line for row in rows)
    return Table(cells, source.sheet, source.sheets, lines, source.notes.in_line_order())


def read_cells(
    data: bytes, language: Language, *, sheet: str | None = None, max_entries: int
) -> Table:
    """The cells of a file that is no word list, such as a register: only delimiters part them."""
    name, names = None, tuple[str, ...]()
    if is_office_file(data):
        sheets = (it for it in read_sheets(data, sheet, max_entries) if it.rows)
        name, names, rows = next(sheets, Sheet(None, (), []))
    else:
        lines = tidy(decode(data, None, language, NoteCollector())).split("\n")
        check_count(len(lines) - 1, max_entries)
        delimiter = commonest_delimiter([unquoted(line) for line in lines])
        rows = list(delimited_rows(lines, delimiter, NoteCollector()))
    cells = (tuple(map(plain, row.cells)) for row in _counted(rows, max_entries))
    return Table(tuple(filter(any, cells)), name, names)


def open_table(
    data: bytes | str,
    language: Language | None,
    encoding: str | None,
    sheet: str | None,
    max_bytes: int,
    max_entries: int | None,
) -> Source:
    if _exceeds(data, max_bytes):
        raise WordListError("too_large", text=str(max_bytes))
    if isinstance(data, bytes) and is_office_file(data):
        source = _first_with_words(read_sheets(data, sheet, max_entries), language)
    else:
        notes = NoteCollector()
        text = data if isinstance(data, str) else decode(data, encoding, language, notes)
        source = Source(_rows_of_text(text, language, notes, max_entries), notes)
    if max_entries is None:
        return source
    return source._replace(rows=_counted(source.rows, max_entries))


def check_count(count: int, limit: int | None) -> None:
    if limit is not None and count > limit:
        raise WordListError("too_many_entries", text=str(limit))


def _rows_of_text(
    text: str, language: Language | None, notes: NoteCollector, limit: int | None
) -> Iterator[FileRow]:
    if download := _DOWNLOAD.match(text):
        return _rows_of_download(text.removeprefix("\ufeff"), download[1])
    text = tidy(text)
    if is_page(text):
        text = page_text(text)
    check_count(text.count("\n"), limit)
    if is_json(text):
        check_count(max(text.count("{"), text.count(",") // _CELLS_FOR_AN_ENTRY), limit)
        return _tidied(json_rows(text, language, notes))
    if limit is not None:  # A line is split into all its cells before the first is counted.
        for line in text.split("\n"):
            if len(line) > limit:
                check_count(len(_BETWEEN_ENTRIES.split(line.strip(), limit)), limit)
    return _tidied(text_rows(text, language, notes))


def _rows_of_download(text: str, delimiter: str) -> Iterator[FileRow]:
    """Nothing in it is markup or a comment, whatever it looks like."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)
    line = 1
    try:
        for cells in reader:
            if any(cells):
                yield FileRow(line, tuple(map(unguarded, cells[:MAX_COLUMNS])))
            line = reader.line_num + 1
    except csv.Error:
        raise WordListError("open_quote", line, text.splitlines()[line - 1]) from None


def _first_with_words(sheets: Iterable[Sheet], language: Language | None) -> Source:
    """The first that has a few words, unless another's name promises more."""
    best, best_rank = Source(iter(()), NoteCollector()), (-1, 0)
    for name, names, cells in sheets:
        notes = NoteCollector()
        if cells and is_download(cells[0].cells):
            rows = [FileRow(line, tuple(map(unguarded, row))) for line, row in cells]
        else:
            rows = list(_tidied(sheet_rows(cells, language, notes)))
        if name is not None and len(names) > 1:
            notes.add("sheet", None, name)
        start = Table(tuple(row.cells for row in islice(rows, _ROWS_THAT_SHOW_WORDS)))
        readings = read_entries(start, propose_layout(start, language), language)
        words = min(sum(not it.fault for it in readings), _pieces(cells), _WORDS_OF_A_LIST)
        rank = words, _promise(name or "", language)
        if rank > best_rank:
            best, best_rank = Source(iter(rows), notes, name, names), rank
        if rank == (_WORDS_OF_A_LIST, max((_promise(it, language) for it in names), default=0)):
            break
    return best


def _pieces(rows: list[FileRow]) -> int:
    """An instruction can pass for a row of words, but only spaces set those apart."""
    cells = (cell for row in rows[:_WORDS_OF_A_LIST] for cell in filled(row.cells))
    return sum(len(_BETWEEN_PIECES.split(cell)) for cell in cells)


def _promise(sheet_name: str, language: Language | None) -> int:
    """Most for "Words", and least for "Instructions". "Level 2" says nothing."""
    kind = names_in(language).kind(sheet_name)
    if kind in ("word", "list"):
        return 1
    return -1 if kind == "other" and sheet_name.isalpha() else 0


def _tidied(rows: Iterable[FileRow]) -> Iterator[FileRow]:
    """Without markup, blank rows, and a Markdown table's rule. A very long row is wrapped."""
    for row in rows:
        line, cells = row
        if len(cells) == 1 and cells[0].isalpha():
            yield row
            continue
        cells = (*cloze_cells(cells[0]), *cells[1:]) if cells else ()
        texts = [it if it.isalpha() else _HALF_A_PAIR.sub("?", plain(it)) for it in cells]
        while texts and not texts[-1]:
            texts.pop()
        if len(texts) < 2 or not all(map(_RULE.fullmatch, texts)):
            parts = (texts[at : at + MAX_COLUMNS] for at in range(0, len(texts), MAX_COLUMNS))
            yield from (FileRow(line, tuple(part)) for part in parts if any(part))


def _counted(rows: Iterable[FileRow], limit: int) -> Iterator[FileRow]:
    cells = 0
    for count, row in enumerate(rows):  # From 0, which leaves room for the titles.
        cells += len(row.cells)
        check_count(max(count, (cells - MAX_COLUMNS) // _CELLS_FOR_AN_ENTRY), limit)
        yield row


def _exceeds(data: bytes | str, limit: int) -> bool:
    if isinstance(data, str) and len(data) <= limit:
        data = data.encode(errors="replace")
    return len(data) > limit
