"""The rows of a list saved as JSON."""

import json
import re
from collections.abc import Iterator

from lunisol.words.language import Language
from lunisol.words.lists.lines import FileRow
from lunisol.words.lists.names import names_in
from lunisol.words.lists.notes import NoteCollector, WordListError

COMMENT = r"[ \t]*(?:#|//|```).*"
COMMENT_LINE = re.compile(f"^{COMMENT}", re.MULTILINE)
# "[Week 1]" is a title, and "{{c1::word}}" an Anki card.
ARRAY_START = r"""\[\s*+(?:["'{\[\]]|[^\]\n]*(?:,|\n|\Z))"""
OPENING = re.compile(rf"(?:\s|{COMMENT}\n)*+(?:\{{(?!\{{c)|{ARRAY_START})")
LAST_COMMA = re.compile(r",(?=\s*+\]\s*+\}?\s*+\Z)")
STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"')
MOST_MEMBERS = 20


def is_json(text: str) -> bool:
    return OPENING.match(text) is not None


def json_rows(text: str, language: Language | None, notes: NoteCollector) -> Iterator[FileRow]:
    """An array, alone or inside an object. Its objects are rows, under their members' names."""
    text = LAST_COMMA.sub("", _without_comments(text, notes))
    items = _parse(text)
    if isinstance(items, dict):
        items = _only_array(items)
    if not isinstance(items, list):
        raise WordListError("json_shape", 1)
    titles = _titles(items, language)
    if titles:
        yield FileRow(1, titles)
    # The json module keeps no positions, so the strings are found again, in order.
    strings = _with_lines(STRING, text)
    line = 1
    for index, item in enumerate(items):
        if isinstance(item, list) or (isinstance(item, dict) and not titles):
            raise WordListError("json_shape", line)
        if not isinstance(item, str | dict):
            notes.add("not_a_word", None, json.dumps(item))
            continue
        values = [item.get(title) for title in titles] if isinstance(item, dict) else [item]
        if first := next((value for value in values if isinstance(value, str)), None):
            line = next((at for at, string in strings if json.loads(string) == first), line)
        if index == 0 and item == first and names_in(language).kind(first):
            values = [f"• {first}"]  # so that it is not taken for the title of the rest
        yield FileRow(line, tuple(str(it) if isinstance(it, str | int) else "" for it in values))


def _titles(items: list[object], language: Language | None) -> tuple[str, ...]:
    """The names of the objects' members, if one is a title that is known. It comes first."""
    found = dict.fromkeys(name for item in items if isinstance(item, dict) for name in item)
    kinds = {name: names_in(language).kind_by_parts(name) for name in list(found)[:MOST_MEMBERS]}
    if not any(kind not in (None, "other") for kind in kinds.values()):
        return ()
    return tuple(sorted(kinds, key=lambda name: kinds[name] != "word"))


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


def _with_lines(pattern: re.Pattern[str], text: str) -> Iterator[tuple[int, str]]:
    line, counted = 1, 0
    for match in pattern.finditer(text):
        line += text.count("\n", counted, match.start())
        counted = match.start()
        yield line, match[0]
