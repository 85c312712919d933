"""When a sign-in on a shared device ends."""

from datetime import UTC, datetime, time, timedelta, tzinfo

from lunisol.app.calendar import player_zone_of
from lunisol.app.work import Work
from lunisol.features.classes.queries.classes import SchoolClass

# The school day's end, and the night's for whoever signs in after school.
_ENDS = (time(4), time(18))
_SHORTEST = timedelta(hours=1)


def zone_of(work: Work, school_class: SchoolClass) -> tzinfo:
    """Its own, or else the server's."""
    return player_zone_of(school_class.timezone or work.settings.timezone or "UTC")


def end_of_sign_in(now: datetime, zone: tzinfo) -> datetime:
    today = now.astimezone(zone).date()
    days = today, today + timedelta(days=1)
    ends = (datetime.combine(day, end, zone).astimezone(UTC) for day in days for end in _ENDS)
    return next(end for end in ends if end - now >= _SHORTEST)
