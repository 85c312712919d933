"""A list as the rows of a CSV file that reads back as the same entries."""

import re
from collections.abc import Iterable, Sequence

from lunisol.words.lists.model import Entry

CSV_HEADER = ("spelling", "clue", "group")
_LONGEST_GUARDED = 4_000  # The patterns take quadratic time.

# Where a spreadsheet would see a formula or a number, an apostrophe keeps it text. One goes before
# the text's own apostrophes there too, so that taking one away always restores the text.
_CELL_START = r"(?:^|(?<=[,;\t\r\n]))"
_FORMULA = r"""(?=['\s"]*+[-=+@－＝＋＠])"""
_NUMBER = r"(?=[\W\d_]*\d(?:[eE][-+]?\d)?[\W\d_]*+\Z)"
_UNGUARDED = re.compile(f"{_CELL_START}{_FORMULA}|^{_NUMBER}")
_GUARD = re.compile(f"{_CELL_START}'{_FORMULA}|^'{_NUMBER}")


def csv_rows(entries: Iterable[Entry]) -> list[list[str]]:
    """The rows to write under `CSV_HEADER`."""
    texts = ((entry.spelling, entry.clue or "", entry.group or "") for entry in entries)
    return [[_UNGUARDED.sub("'", text) for text in row] for row in texts]


def is_download(first_row: Sequence[str]) -> bool:
    return tuple(first_row) == CSV_HEADER


def unguarded(cell: str) -> str:
    return _GUARD.sub("", cell) if "'" in cell and len(cell) <= _LONGEST_GUARDED else cell
