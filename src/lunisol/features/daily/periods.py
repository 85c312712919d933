"""The spans of dates over which scores are added up."""

import datetime as dt
from calendar import monthrange
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from lunisol.app.calendar import FIRST_DATE, check_date
from lunisol.app.work import Work


class Span(NamedTuple):
    first: dt.date
    last: dt.date


class Period(StrEnum):
    DAY = "day"
    WEEK = "week"
    MONTH = "month"
    ALL = "all"

    def around(self, day: dt.date) -> Span:
        match self:
            case Period.DAY:
                return Span(day, day)
            case Period.WEEK:
                monday = day - dt.timedelta(days=day.weekday())
                return Span(monday, monday + dt.timedelta(days=6))
            case Period.MONTH:
                return Span(day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1]))
            case Period.ALL:
                return Span(FIRST_DATE, dt.date.max)


@dataclass(frozen=True)
class PeriodDates:
    """One period's dates, which all time has none of. Once `settled`, no game can add to it."""

    period: Period
    first_date: dt.date | None
    last_date: dt.date | None
    settled: bool


def dates_of(work: Work, period: Period, day: dt.date) -> PeriodDates:
    if period is Period.ALL:
        return PeriodDates(period, None, None, settled=False)
    first, last = period.around(day)
    return PeriodDates(period, first, last, is_settled(work, last))


def date_or_today(work: Work, day: dt.date | None, timezone: str | None) -> dt.date:
    """A date that has begun somewhere."""
    today = work.calendar.today(work.now, timezone)
    if day is not None:
        check_date(day, FIRST_DATE, work.calendar.open_dates(work.now)[1])
    return day or today


def is_settled(work: Work, last: dt.date) -> bool:
    """Whether every date up to this one has closed."""
    return last < work.calendar.open_dates(work.now)[0]
