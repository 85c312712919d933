"""Headings that are translated like the entries below them, such as "Colores, Colours"."""

from collections.abc import Sequence
from itertools import pairwise

from lunisol.words.language import Language
from lunisol.words.lists.conventions import with_shipped
from lunisol.words.lists.knowledge import known
from lunisol.words.lists.model import Row, filled
from lunisol.words.lists.names import names_in

_FEWEST_ENTRIES = 2


def translated_headings(rows: Sequence[Row], language: Language | None) -> set[Row]:
    """The pairs that alone have capitals, if there are several and one of them opens the table.

    "España, Spain" and "Montag, Monday" have capitals too, as may a word and its definition.
    """
    full = [row for row in rows if len(filled(row)) > 1]
    starts = [at for at, row in enumerate(full) if all(it[0].isupper() for it in filled(row))]
    if len(starts) < 2 or starts[0] != 0 or any(map(names_in(language).kind, full[0])):
        return set()
    if any(end - start <= _FEWEST_ENTRIES for start, end in pairwise([*starts, len(full)])):
        return set()
    headings = {full[at] for at in starts if _is_ordinary_pair(filled(full[at]), language)}
    return headings if full[0] in headings and len(headings) > 1 else set()


def _is_ordinary_pair(cells: list[str], language: Language | None) -> bool:
    """Dictionaries lack most names, and a translation is about as long as its heading."""
    if len(cells) != 2 or any(map(names_in(language).is_date, cells)):
        return False
    if abs(cells[0].count(" ") - cells[1].count(" ")) > 1:
        return False
    return all(any(known(it, each) > 0.5 for each in with_shipped(language)) for it in cells)
