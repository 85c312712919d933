"""Lists that name each field on a line of its own, as YAML does: "word: dog", "meaning: Hund"."""

import re
from collections.abc import Iterable, Iterator

from lunisol.words.language import Language
from lunisol.words.lists.lines import FileRow
from lunisol.words.lists.markup import HEADING_MARK
from lunisol.words.lists.names import names_in

_FIELD = re.compile(r"""[-*\s]*+([^\W\d][\w ]{0,29}?)\** ?:\** ++(["']?)(.+)\2""")
_MOST_FIELDS = 12


def field_names(lines: list[str]) -> list[str]:
    """The names, if most lines are fields and the same few names come again and again."""
    names = [field[1] for line in lines if (field := _FIELD.fullmatch(line.rstrip()))]
    repeated = [name for name in dict.fromkeys(names) if names.count(name) > 1]
    covered = sum(name in repeated for name in names)
    is_so = 1 < len(repeated) <= _MOST_FIELDS and covered > max(len(lines) / 2, 0.8 * len(names))
    return repeated if is_so else []


def field_rows(
    lines: Iterable[str], names: list[str], language: Language | None
) -> Iterator[FileRow]:
    """A row ends where one of its names comes again. Any other line is a row by itself."""
    if any(map(names_in(language).kind_by_parts, names)):
        yield FileRow(1, tuple(names))
    record: dict[str, str] = {}
    start = 0
    for number, line in enumerate(lines, 1):
        field = _FIELD.fullmatch(line.rstrip())
        if field[1] in record if field else line.startswith(HEADING_MARK):
            yield FileRow(start, tuple(record.get(name, "") for name in names))
            record = {}
        if field and field[1] in names:
            start = start if record else number
            record[field[1]] = field[3]
        else:
            yield FileRow(number, (line,))
    yield FileRow(start, tuple(record.get(name, "") for name in names))
