"""Runs of won dates."""

import datetime as dt
from collections.abc import Iterable, Mapping
from typing import NamedTuple

_DAY = dt.timedelta(days=1)


class Streaks(NamedTuple):
    """The current streak's last date is `until`."""

    current: int = 0
    best: int = 0
    until: dt.date = dt.date.min


def streaks(
    won_on: Mapping[dt.date, bool], first_open: dt.date, brought: Iterable[Streaks] = ()
) -> Streaks:
    """`won_on` has the decided dates. A streak that was `brought` stands, whatever they say.

    A date that can still be won neither ends a run nor joins two, so no figure is ever taken back
    from the best. The current streak is the longest run that nothing has ended.
    """
    best = 0
    at_least: dict[dt.date, int] = {}
    for it in sorted(brought):
        best = max(best, it.best)
        if it.current:
            at_least[it.until] = it.current

    run = current = 0
    until = expected = dt.date.min
    for day in sorted(won_on.keys() | at_least.keys()):
        if day != expected:
            run = 0
        if expected < min(day, first_open) or not won_on.get(day, day >= first_open):
            current = 0
        run = max(run + 1 if won_on.get(day) else 0, at_least.get(day, 0))
        if run >= current:
            current, until = run, day
        best = max(best, run)
        expected = day + _DAY
    return Streaks(current, best, until) if current and expected >= first_open else Streaks(0, best)
