"""The parts of a worksheet that a pupil fills in."""

import re
from collections.abc import Sequence

from lunisol.words.language import Language
from lunisol.words.lists.knowledge import Cells, share
from lunisol.words.lists.model import Row, filled
from lunisol.words.lists.names import Names, names_in
from lunisol.words.lists.titles import find_titles

_LABELLED_BLANK = re.compile(r"[\w' ]{1,30}?:?\s?(?:_{3,}+|\.{5,}+|…{2,}+)(?:$|\s\w+ ?[:_])")


def without_form_lines(rows: Sequence[Row], language: Language | None) -> list[Row]:
    """Rows such as "Name: ____" are emptied, unless most are so: then they have words to copy."""
    names = names_in(language)
    found = {at for at, row in enumerate(rows) if _is_form_line(filled(row), names)}
    if 2 * len(found) >= len(rows):
        return list(rows)
    return [() if at in found else row for at, row in enumerate(rows)]


def is_practice_sheet(rows: Sequence[Row], language: Language | None) -> bool:
    """One column has words, and the others have only titles, for a pupil to write under."""
    rows = without_form_lines(rows, language)
    at = find_titles(rows, language)
    if at is None or len(filled(rows[at])) < 3:
        return False
    below = [cell for row in rows[at + 1 :] for cell in filled(row)]
    return share("," in cell for cell in below) < 0.5 < Cells(below, language).single


def _is_form_line(cells: list[str], names: Names) -> bool:
    if not cells or not cells[0][0].isupper():
        return False
    if len(cells) > 1 and all(cell.endswith(":") for cell in cells):
        return set(map(names.kind, cells)) - {None} == {"other"}
    return _LABELLED_BLANK.match("\t".join(cells[:2])) is not None
