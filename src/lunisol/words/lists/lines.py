"""A text's lines, without their comments and with their headings marked alike."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lunisol.words.lists.markup import HEADING_MARK
from lunisol.words.lists.notes import NoteCollector

_LINE = re.compile(r"^.*$", re.MULTILINE)
# "Week #3", a spreadsheet's "#N/A" or "#REF!" and a column titled "#" are not comments.
_HASH = r"#(?!N/A|[A-Z/0]+[!?][,;\t]|[,;|]|\t[A-ZА-Я]| \|)"
_COMMENT = re.compile(rf"^\s*+(?:{_HASH}|//|```)|\s(?:{_HASH}(?![\d#]|$)|//)")
_MARKDOWN_HEADING = re.compile(r"(#{1,6}) ++(\S.{0,99})")
_EXCEL_HINT = re.compile(r'"?sep=.', re.IGNORECASE)
_FRONT_MATTER = re.compile(r"---\n[\w-]+:.*\n(?:.*\n){0,30}?---\n")
_HUNSPELL_START = re.compile(r"\d+\n(?:[^\s/]+\n){0,1000}+[^\s/]+/\w")


class FileRow(NamedTuple):
    """A row of cells, and the line on which it starts."""

    line: int
    cells: tuple[str, ...]


def read_lines(text: str, notes: NoteCollector) -> Iterator[str]:
    """Every line, so that they can be counted: what is dropped leaves a blank one."""
    is_hunspell = _HUNSPELL_START.match(text) is not None
    front_matter_end = front.end() if (front := _FRONT_MATTER.match(text)) else 0
    for number, match in enumerate(_LINE.finditer(text), 1):
        line = match[0]
        if not line or line.isalpha():
            yield line
        elif number == 1 and (is_hunspell or _EXCEL_HINT.match(line)):
            notes.add("header", number, line)
            yield ""
        elif match.start() < front_matter_end:
            notes.add("comment", number, line)
            yield ""
        elif is_hunspell:
            yield _without_comment(line, number, notes).partition("/")[0].partition("\t")[0]
        else:
            heading = None if _is_among_comments(text, match) else _marked_heading(line)
            yield heading or _without_comment(line, number, notes)


def _is_among_comments(text: str, line: re.Match[str]) -> bool:
    if not line[0].startswith("# "):
        return False
    before = text.rfind("\n", 0, max(line.start() - 1, 0)) + 1
    starts = [line.end() + 1, *([before] if line.start() else [])]
    return any(text.startswith(("# ", "#\t", "#\n"), start) for start in starts)


def _marked_heading(line: str) -> str | None:
    """One # starts a comment as well, so then a heading is short and has a capital."""
    heading = _MARKDOWN_HEADING.fullmatch(line)
    if heading and (len(heading[1]) > 1 or (heading[2][0].isupper() and line.count(" ") < 9)):
        return HEADING_MARK + heading[2].rstrip("# ")
    return None


def _without_comment(line: str, number: int, notes: NoteCollector) -> str:
    comment = _COMMENT.search(line)
    if not comment or line.count('"', 0, comment.start()) % 2:
        return line
    notes.add("comment", number, line[comment.start() :].strip())
    return line[: comment.start()]
