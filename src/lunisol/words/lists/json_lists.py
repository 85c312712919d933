"""The rows of a list saved as JSON."""

import json
import re
from collections.abc import Iterator

from lunisol.words.language import Language
from lunisol.words.lists.json_records import MOST_MEMBERS, Records
from lunisol.words.lists.lines import FileRow
from lunisol.words.lists.markup import HEADING_MARK
from lunisol.words.lists.names import names_in
from lunisol.words.lists.notes import NoteCollector, WordListError

COMMENT = r"[ \t]*(?:#|//|```).*"
COMMENT_LINE = re.compile(f"^{COMMENT}", re.MULTILINE)
# "[Week 1]" is a title, and "{{c1::word}}" an Anki card.
ARRAY_START = r"""\[\s*+(?:["'{\[\]]|[^\]\n]*(?:,|\n|\Z))"""
OPENING = re.compile(rf"(?:\s|{COMMENT}\n)*+(?:\{{(?!\{{c)|{ARRAY_START})")
LAST_COMMA = re.compile(r",(?=\s*+\]\s*+\}?\s*+\Z)")
OBJECT_LINES = re.compile(r"\s*+\{.*\} *\n\s*+\{")
BETWEEN_OBJECTS = re.compile(r"\}(?= *+\n\s*+\{)")
STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"')


def is_json(text: str) -> bool:
    return OPENING.match(text) is not None


def json_rows(text: str, language: Language | None, notes: NoteCollector) -> Iterator[FileRow]:
    """The innermost objects are rows, and what holds several of them is their heading."""
    text = LAST_COMMA.sub("", _without_comments(text, notes))
    if OBJECT_LINES.match(text):
        text = "[" + BETWEEN_OBJECTS.sub("},", text) + "]"
    names = names_in(language)
    found = list(Records(names, notes).of(_parse(text)))
    members = dict.fromkeys(name for it in found if isinstance(it, dict) for name in it)
    columns = list(members)[:MOST_MEMBERS]
    titles = tuple(it if isinstance(it, str) else "" for it in columns)
    is_titled = any(names.kind_by_parts(it) for it in titles)
    if is_titled:
        yield FileRow(1, titles)
    # The json module keeps no positions, so the strings are found again, in order.
    strings = _with_lines(STRING, text)
    line = 1
    for index, item in enumerate(found):
        texts = [item.removeprefix(HEADING_MARK)] if isinstance(item, str) else item.values()
        if first := next((it for it in texts if ", " not in it and not it.isdigit() and it), None):
            line = next((at for at, string in strings if json.loads(string) == first), line)
        if isinstance(item, dict):
            yield FileRow(line, tuple(item.get(column, "") for column in columns))
        else:  # With a bullet, a first word is not taken for the title of the rest.
            yield FileRow(
                line, (f"• {item}" if not index and item.isalpha() and names.kind(item) else item,)
            )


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


def _with_lines(pattern: re.Pattern[str], text: str) -> Iterator[tuple[int, str]]:
    line, counted = 1, 0
    for match in pattern.finditer(text):
        line += text.count("\n", counted, match.start())
        counted = match.start()
        yield line, match[0]
