"""Finding pupils' names in a table, such as a school's register."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from lunisol.features.players import fold

Rows = Sequence[Sequence[str]]

_GIVEN = re.compile(
    r"(first|given|preferred) ?names?|first|forenames?|vor ?name|rufname|prénoms?|собствено име"
)
_FAMILY = re.compile(
    r"(last|family) ?names?|last|surnames?|nach ?name|familienname|nom de famille"
    r"|(primer )?apellidos?( 1)?|фамилия|фамилно име"
)
# Beside a column of one part of the name, these head the other part.
_WHOLE = re.compile(
    r"((full|pupil|student|child)(['’]s)? )?names?|pupils?|students?|child(ren)?|namen"
    r"|schüler(in|innen)?|nom( complet| et prénom| prénom)?|élèves?|nombres?( completo)?"
    r"|(apellidos y nombre|nombre y apellidos)|alumn[oa]s?|име(на| и фамилия)?|учени(к|ци)"
)
_NUMBERING = re.compile(r"^(?:\d+\s*[.):-]\s*|\d+\s+|[-–•*·]\s*)")
_NOT_A_NAME = re.compile(r"@|^#|^\W*\d|^\W*$")
_MOST_TITLE_ROWS = 10


class FullName(NamedTuple):
    given: str
    family: str

    def __str__(self) -> str:
        return f"{self.given} {self.family}".strip()


def find_names(rows: Rows, *, typed_commas: bool) -> tuple[list[FullName], list[str]]:
    """The names, and the rows that are left out. `typed_commas` are those with a space after."""
    rows = [[_NUMBERING.sub("", cell.strip()) for cell in row] for row in rows]
    for index, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        if columns := _headed_columns(row, below=rows[index + 1 :]):
            if typed_commas and len(row) == 1:
                names, left_out = _in_typed_lines(rows[index + 1 :])
            else:
                names, left_out = _in_columns(rows[index + 1 :], columns)
            return names, [*map(_text, rows[: index + 1]), *left_out]
    return _in_typed_lines(rows) if typed_commas else _in_columns(rows, _likely_columns(rows))


def _headed_columns(row: Sequence[str], below: Rows) -> list[int]:
    """Those of the given and the family name, or the one of the whole name; none if no header."""
    titles = [fold(cell).rstrip(":*") for cell in row]
    given, family, whole = (
        [index for index, title in enumerate(titles) if pattern.fullmatch(title)][:1]
        for pattern in (_GIVEN, _FAMILY, _WHOLE)
    )
    if not below or any(cell.isdigit() for cell in row):  # As in "Pupil 1".
        return []
    return given + (family or whole) if given else whole + family


def _likely_columns(rows: Rows) -> list[int]:
    """The first two that hold names. One of few values holds something else, such as a form."""
    columns = [[_cell(row, index) for row in rows] for index in range(max(map(len, rows)))]
    names = [[cell for cell in cells if _is_name(cell) and len(cell) > 1] for cells in columns]
    varied = [index for index, it in enumerate(names) if 3 * len(set(it)) > len(rows)]
    first = next((index for index, it in enumerate(names) if 2 * len(it) > len(rows)), 0)
    return varied[:2] or [first]


def _in_columns(rows: Rows, columns: list[int]) -> tuple[list[FullName], list[str]]:
    names, left_out = [], []
    for row in rows:
        parts = [cell for index in columns if _is_name(cell := _cell(row, index))]
        if len(parts) > 1:
            names.append(FullName(*parts))
        elif parts:
            names.append(_split(parts[0]))
        else:
            left_out.append(_text(row))
    return names, left_out


def _in_typed_lines(rows: Rows) -> tuple[list[FullName], list[str]]:
    """A line with one comma is "Last, First", unless some line has more or ends in one."""
    filled = [[cell for cell in row if cell] for row in rows]
    if any(len(row) > 2 or not row[-1] for row in rows):
        return _in_columns([[cell] for row in filled for cell in row], [0])
    return _in_columns([[_text(row)] for row in filled], [0])


def _split(whole: str) -> FullName:
    family, comma, given = whole.partition(",")
    if comma and given.strip():
        return FullName(given.strip(), family.strip())
    words = family.split()
    capitals = [word for word in words if word.isupper() and len(word.strip(".")) > 1]
    if 0 < len(capitals) < len(words):  # As in "DUPONT Marie".
        return FullName(" ".join(it for it in words if it not in capitals), " ".join(capitals))
    return FullName(words[0], " ".join(words[1:]))


def _is_name(cell: str) -> bool:
    return not _NOT_A_NAME.search(cell) and not cell.endswith(":")


def _cell(row: Sequence[str], index: int) -> str:
    return row[index] if index < len(row) else ""


def _text(row: Sequence[str]) -> str:
    return ", ".join(filter(None, row))
