"""Finding the row that names a table's columns."""

from collections.abc import Sequence

from lunisol.words.language import Language
from lunisol.words.lists.knowledge import Cells, share
from lunisol.words.lists.markup import HEADING_MARK
from lunisol.words.lists.model import Row, cell_at, filled
from lunisol.words.lists.names import OF_WORDS, Names, names_in
from lunisol.words.lists.sections import translated_headings
from lunisol.words.lists.spelling import BULLET

_MOST_ROWS_ABOVE = 10
_ROWS_BELOW = 200


def find_titles(rows: Sequence[Row], language: Language | None) -> int | None:
    """Only the list's name and the like may stand above the titles."""
    names = names_in(language)
    for index, row in enumerate(rows[:_MOST_ROWS_ABOVE]):
        below = rows[index + 1 : index + _ROWS_BELOW]
        if len(filled(row)) > 1:
            if translated_headings([row, *below], language):
                return None
            if _are_titles(row, below, names) and _may_stand_above(rows[:index], language):
                return index
            if not _is_preamble(row, below):
                return None
        elif _titles_one_column(row, below, names):
            set_apart = index == 0 or not filled(row)[0].islower() or len(rows[0]) > 1
            if set_apart and _may_stand_above(rows[:index], language, most_words=0):
                return index
    return None


def are_plainly_titles(row: Row, names: Names) -> bool:
    """Whether a row is of titles wherever it stands."""
    cells = filled(row)
    if len(cells) < 2:
        return False
    if all(map(names.is_numbered, cells)):
        return True
    kinds = set(map(names.kind, cells))
    return None not in kinds and len(kinds) > 1 and all(cell[0].isupper() for cell in cells)


def _titles_one_column(row: Row, below: Sequence[Row], names: Names) -> bool:
    """ "Word" is a word too, so not where it is just the first in the alphabet's order."""
    cells = filled(row)
    if not cells or not below or BULLET.match(cells[0]) or cells[0].startswith(HEADING_MARK):
        return False
    others = [filled(other)[0] for other in below if any(other)]
    in_order = cells[0].islower() and all(cells[0] < it and it.islower() for it in others)
    is_one_column = share(len(filled(other)) > 1 for other in below) < 0.5
    return names.kind(cells[0]) == "word" and is_one_column and not in_order


def _may_stand_above(rows: Sequence[Row], language: Language | None, most_words: int = 3) -> bool:
    firsts = [filled(row)[0] for row in rows if any(row)]
    words = [it for it in firsts if Cells([it], language).single]
    return len(words) <= most_words and not any(map(str.islower, words))


def _is_preamble(row: Row, below: Sequence[Row]) -> bool:
    """Such as "Name:, Date:" or "Class 4, Mrs Brown" over a wider table."""
    cells = filled(row)
    narrow = len(cells) < max((len(filled(other)) for other in below[:5]), default=0)
    return cells[0][0].isupper() and (narrow or cells[0].rstrip("_ ").endswith(":"))


def _are_titles(row: Row, below: Sequence[Row], names: Names) -> bool:
    cells = filled(row)
    if names.is_translated_date(cells):
        return False
    if all(map(names.is_label, cells[1:])) and not _labels_go_on(row, below, names):
        return True
    if any(cell.isdigit() or len(cell.split()) > 4 or BULLET.match(cell) for cell in cells):
        return False
    kinds = list(map(names.kind, cells))
    if all(kinds):
        return True
    body = [other for other in below if len(filled(other)) > 1] or below
    if not body:
        return False
    if _stands_out(row, body) or _heads_numbers(row, body):
        return True
    if not all(len(cell.split()) <= (1 if cell.islower() else 3) for cell in cells):
        return False
    return _names_are_meant(cells, names)


def _names_are_meant(cells: list[str], names: Names) -> bool:
    """ "Answer", "date" and "German" are words too, so one such name in a row is seldom enough."""
    kinds = [kind for cell in cells if (kind := names.kind_by_parts(cell))]
    if "word" in kinds or ({"own", "foreign"} & set(kinds) and len(kinds) > 1):
        return len(cells) <= 3 or len(kinds) > 1 or cells[0][0].isupper()
    if 2 * len(kinds) > len(cells):
        return True
    telling = {"clues", "examples", "groups", *OF_WORDS} & set(kinds)
    capitals = all(not cell[0].islower() for cell in cells)
    return bool(telling) and capitals and (len(kinds) > 1 or names.kind(cells[-1]) == "clues")


def _labels_go_on(row: Row, below: Sequence[Row], names: Names) -> bool:
    """Then it is a list of the days or the months, or the labels are a column of groups."""
    column = max(at for at, cell in enumerate(row) if cell)
    return (
        not below
        or names.is_label(cell_at(below[0], column))
        or (not names.is_numbered(row[column]) and names.is_label(cell_at(below[0], 0)))
    )


def _stands_out(row: Row, body: Sequence[Row]) -> bool:
    """Whether it alone is written with capitals, or in them."""
    cells = filled(row)
    others = [cell for other in body for cell in other if cell[:1].isalpha()]
    if len(body) < 2 or not others:
        return False
    if all(map(str.isupper, cells)) and min(map(len, cells)) > 1:
        return share(map(str.isupper, others)) < 0.1
    return (
        all(cell[0].isupper() for cell in cells) and share(it[0].isupper() for it in others) < 0.1
    )


def _heads_numbers(row: Row, body: Sequence[Row]) -> bool:
    named = (column for column, cell in enumerate(row) if cell[:1].isalpha() or cell == "#")
    return any(all(cell_at(other, at)[:1].isdigit() for other in body) for at in named)
