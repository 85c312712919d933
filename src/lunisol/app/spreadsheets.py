"""CSV that a spreadsheet opens as it is meant: in UTF-8, and with text that stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

# A program that expects another separator starts a cell after each of these, quotes or not.
_FORMULA = re.compile(r"""(?:^|(?<=[,;\t\r\n]))(?=[\s"]*[-=+@－＝＋＠])""")
_NUMBER_OR_DATE = re.compile(r"[\W\d_]*\d(?:[eE][-+]?\d)?[\W\d_]*")
_BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel reads the local code page.


def to_csv(header: Sequence[str], rows: Iterable[Sequence[object]], separator: str = ",") -> str:
    return _BYTE_ORDER_MARK + more_csv([header, *rows], separator)


def more_csv(rows: Iterable[Sequence[object]], separator: str = ",") -> str:
    """Rows to follow those of `to_csv`."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerows([as_text(it) if isinstance(it, str) else it for it in row] for row in rows)
    return text.getvalue()


@lru_cache(maxsize=1024)  # A long table repeats a few names.
def as_text(cell: str) -> str:
    """An apostrophe goes before whatever would be taken for a formula or a number."""
    guarded = _FORMULA.sub("'", cell)
    return f"'{guarded}" if _NUMBER_OR_DATE.fullmatch(cell) and guarded[0] != "'" else guarded
