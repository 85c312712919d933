"""Runs of won dates."""

import datetime as dt
from collections.abc import Mapping
from typing import NamedTuple

_DAY = dt.timedelta(days=1)


class Streaks(NamedTuple):
    current: int
    best: int


def streaks(won_on: Mapping[dt.date, bool], first_open: dt.date) -> Streaks:
    """`won_on` has the decided dates. Any other breaks a run only once it has closed."""
    run = best = 0
    expected = dt.date.min
    for day in sorted(won_on):
        if expected < min(day, first_open):
            run = 0
        run = run + 1 if won_on[day] else 0
        best = max(best, run)
        expected = day + _DAY
    return Streaks(0 if expected < first_open else run, best)


def dates_of_run(length: int, last: dt.date) -> list[dt.date]:
    return [last - back * _DAY for back in range(length)]
