"""From a file to its table."""

from lunisol.words.language import Language
from lunisol.words.lists.decoding import decode, tidy
from lunisol.words.lists.download import unguarded
from lunisol.words.lists.json_lists import is_json, json_entries
from lunisol.words.lists.model import Table
from lunisol.words.lists.notes import NoteCollector, WordListError
from lunisol.words.lists.reader import MAX_BYTES
from lunisol.words.lists.rows import read_rows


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
    if len(data) > max_bytes:
        raise WordListError("too_large", text=str(max_bytes))
    notes = NoteCollector()
    text = tidy(data if isinstance(data, str) else decode(data, encoding, language, notes))
    if max_entries is not None and text.count("\n") > max_entries:
        raise WordListError("too_many_entries", text=str(max_entries))
    if is_json(text):
        rows = [(line, [entry]) for line, entry in json_entries(text, notes)]
    else:
        rows = [(row.line, row.cells) for row in read_rows(text, notes)]
    return Table(
        tuple(tuple(map(unguarded, cells)) for _, cells in rows),
        lines=tuple(line for line, _ in rows),
        notes=notes.in_line_order(),
    )
