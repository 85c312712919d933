"""A text's lines, without their comments and with their headings marked alike."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lunisol.words.lists.markup import HEADING_MARK
from lunisol.words.lists.notes import NoteCollector

_LINE = re.compile(r"^.*$", re.MULTILINE)
# "Week #3", a spreadsheet's "#N/A" or "#REF!" and a column titled "#" are not comments.
_HASH = r"#(?!N/A|[A-Z/0]+[!?][,;\t]|[,;\t|]| \|)"
_COMMENT = re.compile(rf"^\s*+(?:{_HASH}|//|```)|\s(?:{_HASH}(?![\d#]|$)|//)")
_MARKDOWN_HEADING = re.compile(r"(#{1,6}) ++(\S.{0,99})")
_EXCEL_HINT = re.compile(r'"?sep=.', re.IGNORECASE)
_HUNSPELL_START = re.compile(r"\d+\n(?:[^\s/]+\n){0,1000}+[^\s/]+/\w")


class FileRow(NamedTuple):
    """A row of cells, and the line on which it starts."""

    line: int
    cells: tuple[str, ...]


def read_lines(text: str, notes: NoteCollector) -> Iterator[str]:
    """Every line, so that they can be counted: what is dropped leaves a blank one."""
    is_hunspell = _HUNSPELL_START.match(text) is not None
    for number, match in enumerate(_LINE.finditer(text), 1):
        line = match[0]
        if not line or line.isalpha():
            yield line
        elif number == 1 and (is_hunspell or _EXCEL_HINT.match(line)):
            notes.add("header", number, line)
            yield ""
        elif is_hunspell:
            yield _without_comment(line, number, notes).partition("/")[0].partition("\t")[0]
        else:
            yield _marked_heading(line) or _without_comment(line, number, notes)


def _marked_heading(line: str) -> str | None:
    """One # starts a comment as well, so then it takes a capital to make a heading."""
    heading = _MARKDOWN_HEADING.fullmatch(line)
    if heading and (len(heading[1]) > 1 or heading[2][0].isupper()):
        return HEADING_MARK + heading[2].rstrip("# ")
    return None


def _without_comment(line: str, number: int, notes: NoteCollector) -> str:
    comment = _COMMENT.search(line)
    if not comment or line.count('"', 0, comment.start()) % 2:
        return line
    notes.add("comment", number, line[comment.start() :].strip())
    return line[: comment.start()]
