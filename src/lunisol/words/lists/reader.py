"""Reading a list: bytes to text, text to entries, entries to words."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from lunisol.words.language import Language
from lunisol.words.lists.decoding import decode, tidy
from lunisol.words.lists.json_lists import is_json, json_entries
from lunisol.words.lists.notes import Note, NoteCollector, WordListError
from lunisol.words.lists.rows import DELIMITERS, read_rows
from lunisol.words.lists.spelling import Speller
from lunisol.words.lists.tables import table_entries

MAX_BYTES = 256_000_000
_BETWEEN_ENTRIES = re.compile(rf"[ {DELIMITERS}]+")


@dataclass(frozen=True, slots=True)
class WordList:
    """Distinct normalised `words` in code point order, and `notes` on how they were found.

    `notes` has the first thousand of each kind; `totals` counts them all, by kind.
    """

    words: tuple[str, ...]
    notes: tuple[Note, ...]
    totals: Mapping[str, int]


def read_word_list(
    data: bytes | str,
    language: Language | None = None,
    *,
    encoding: str | None = None,
    max_bytes: int = MAX_BYTES,
    max_entries: int | None = None,
) -> WordList:
    """The words of a file or of pasted text, spelled by `language`'s rules if one is given.

    An entry that is not a word is set aside with a note. `WordListError` is raised when the
    list as a whole is unreadable, ambiguous or empty, or has over `max_entries` lines or entries.
    """
    if _exceeds(data, max_bytes):
        raise WordListError("too_large", text=str(max_bytes))
    notes, speller = NoteCollector(), Speller(language)
    text = tidy(data if isinstance(data, str) else decode(data, encoding, language, notes))
    _check_count(text.count("\n"), max_entries)
    if is_json(text):
        entries = json_entries(text, notes)
    else:
        _check_long_lines(text, max_entries)
        entries = table_entries(read_rows(text, notes), notes)

    words: dict[str, None] = {}  # keeps the file's order, which is quick to sort if it is sorted
    for count, (line, entry) in enumerate(entries, 1):
        _check_count(count, max_entries)
        word = speller.normalise(entry)
        if kind := "duplicate" if word in words else speller.fault(word):
            notes.add(kind, line, entry)
        else:
            words[word] = None
    if not words:
        raise WordListError("no_words", notes=notes.in_line_order())
    return WordList(tuple(sorted(words)), notes.in_line_order(), dict(notes.totals))


def _check_count(count: int, limit: int | None) -> None:
    if limit is not None and count > limit:
        raise WordListError("too_many_entries", text=str(limit))


def _check_long_lines(text: str, limit: int | None) -> None:
    """A row is split into all its cells, and judged, before the first is counted."""
    if limit is None:
        return
    for line in text.split("\n"):
        if len(line) > limit:
            _check_count(len(_BETWEEN_ENTRIES.split(line.strip(), limit)), limit)


def _exceeds(data: bytes | str, limit: int) -> bool:
    if isinstance(data, str) and len(data) <= limit:
        data = data.encode(errors="replace")
    return len(data) > limit
