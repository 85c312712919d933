"""The entries of a list saved as JSON."""

import json
import re
from collections.abc import Iterator

from lunisol.words.lists.headings import word_column
from lunisol.words.lists.notes import NoteCollector, WordListError

COMMENT = r"[ \t]*(?:#|//|```).*"
COMMENT_LINE = re.compile(f"^{COMMENT}", re.MULTILINE)
# "[Week 1]" is a title.
ARRAY_START = r"""\[\s*+(?:["'{\[\]]|[^\]\n]*(?:,|\n|\Z))"""
OPENING = re.compile(rf"(?:\s|{COMMENT}\n)*+(?:\{{|{ARRAY_START})")
LAST_COMMA = re.compile(r",(?=\s*+\]\s*+\}?\s*+\Z)")
STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"')


def is_json(text: str) -> bool:
    return OPENING.match(text) is not None


def json_entries(text: str, notes: NoteCollector) -> Iterator[tuple[int, str]]:
    """Each entry with its line, from an array that stands alone or inside an object."""
    text = LAST_COMMA.sub("", _without_comments(text, notes))
    items = _parse(text)
    if isinstance(items, dict):
        items = _only_array(items)
    if not isinstance(items, list):
        raise WordListError("json_shape", 1)
    # The json module keeps no positions, so the strings are found again, in order.
    strings = _with_lines(STRING, text)
    line = 1
    for item in items:
        entry = _word_of(item, notes) if isinstance(item, dict) else item
        if isinstance(entry, str):
            line = next((at for at, string in strings if json.loads(string) == entry), line)
            if entry.strip():
                yield line, entry
        elif isinstance(entry, list | dict):
            raise WordListError("json_shape", line)
        else:
            notes.add("not_a_word", None, json.dumps(entry))


def _without_comments(text: str, notes: NoteCollector) -> str:
    for line, comment in _with_lines(COMMENT_LINE, text):
        notes.add("comment", line, comment.strip())
    return COMMENT_LINE.sub("", text)


def _parse(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        place = text[max(0, error.pos - 20) : error.pos + 20]
        raise WordListError("bad_json", error.lineno, " ".join(place.split())) from None
    except (RecursionError, ValueError):
        raise WordListError("json_shape", 1) from None


def _only_array(members: dict[str, object]) -> object:
    arrays = [value for value in members.values() if isinstance(value, list)]
    return arrays[0] if len(arrays) == 1 else None


def _word_of(members: dict[str, object], notes: NoteCollector) -> object:
    names = list(members)
    column = word_column(names)
    if column is None:
        return members
    if not notes.totals["column"]:
        notes.add("column", None, names[column])
    return members[names[column]]


def _with_lines(pattern: re.Pattern[str], text: str) -> Iterator[tuple[int, str]]:
    line, counted = 1, 0
    for match in pattern.finditer(text):
        line += text.count("\n", counted, match.start())
        counted = match.start()
        yield line, match[0]
