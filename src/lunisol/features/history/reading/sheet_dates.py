"""A spreadsheet's dates, however they were typed, and puzzles' numbers in their place."""

import datetime as dt
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from lunisol.features.history.reading.calendar_words import months, words_of
from lunisol.features.history.reading.model import DateOrder, unreadable_file
from lunisol.features.history.reading.shares import NUMBER

PUZZLE = re.compile(rf"(?:wordle)?\s?#?\s?({NUMBER})", re.IGNORECASE)

_LONGEST = 50
_TIME = re.compile(r"[T\s]\d{1,2}:\d\d.*")
_IN_FIGURES = re.compile(r"(?<!\d)(\d{4}|\d\d?)([./-])\s?(\d\d?)\2\s?(\d{4}|\d\d?)(?!\d)")
_COMPACT = re.compile(r"(20\d\d)(\d\d)(\d\d)")
_SERIAL = re.compile(r"(4[4-9]\d{3})(?:[.,]\d+)?")  # A date that has lost its format.
_SERIAL_ZERO = dt.date(1899, 12, 30)
_NO_YEAR = re.compile(r"\d\d?/(?!6$)\d\d?|\d\d?\.\d\d?\.")


class Readings(NamedTuple):
    """What a date means in each order. They are equal if it can be read in only one way."""

    day_first: dt.date | None
    month_first: dt.date | None


@lru_cache(maxsize=4096)
def readings(cell: str) -> Readings | None:
    """None if the cell is not written like a date."""
    if len(cell) > _LONGEST:
        return None
    text = _TIME.sub("", cell)
    if parts := _IN_FIGURES.search(text):
        first, second, third = int(parts[1]), int(parts[3]), int(parts[4])
        if len(parts[1]) == 4:
            return _only(_date(first, second, third))
        day_first = _date(third, second, first)
        return Readings(day_first, day_first if parts[2] == "." else _date(third, first, second))
    if parts := _COMPACT.fullmatch(text):
        return _only(_date(int(parts[1]), int(parts[2]), int(parts[3])))
    if parts := _SERIAL.fullmatch(text):
        return _only(_SERIAL_ZERO + dt.timedelta(days=int(parts[1])))
    numbers = [int(it) for it in re.findall(r"\d+", text)]
    if len(numbers) == 2 and (month := _month_in(text)):
        day, year = sorted(numbers) if numbers[0] > 31 else numbers
        return _only(_date(year, month, day))
    return None


def lacks_year(cell: str) -> bool:
    has_day_and_month = len(re.findall(r"\d+", cell)) == 1 and _month_in(cell)
    return len(cell) <= _LONGEST and bool(has_day_and_month or _NO_YEAR.fullmatch(cell))


def order_of(dates: Iterable[tuple[int, str]], chosen: DateOrder | None) -> DateOrder:
    """For a file's dates and their lines. One such as 25/12/2024 settles the order of them all."""
    settled: DateOrder | None = None
    doubt = None
    for line, cell in dates:
        day_first, month_first = readings(cell) or (None, None)
        if day_first == month_first:
            continue
        if day_first and month_first:
            doubt = doubt or (line, cell)
            continue
        order: DateOrder = "day_first" if day_first else "month_first"
        if settled not in (None, order):
            raise unreadable_file("mixed_order", line, cell)
        settled = order
    if doubt and not (settled or chosen):
        raise unreadable_file("which_order", *doubt)
    return settled or chosen or "day_first"


def _month_in(text: str) -> int | None:
    """The last, since a weekday comes first, and "mar" is Tuesday too."""
    return next((months()[it] for it in reversed(words_of(text)) if it in months()), None)


def _only(date: dt.date | None) -> Readings:
    return Readings(date, date)


def _date(year: int, month: int, day: int) -> dt.date | None:
    try:
        return dt.date(year + 2000 if year < 100 else year, month, day)
    except (ValueError, OverflowError):
        return None
