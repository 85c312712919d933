from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from lunisol.app.calendar import Calendar
from lunisol.rules.refusal import RefusedError

at = datetime.fromisoformat
SOFIA = ZoneInfo("Europe/Sofia")


def test_the_day_turns_at_the_players_midnight_unless_the_operator_fixes_a_zone():
    now = at("2026-07-05 21:30Z")
    assert Calendar().today(now, "Europe/Sofia") == date(2026, 7, 6)
    assert Calendar().today(now, None) == date(2026, 7, 5)
    assert Calendar(SOFIA).today(now, "America/Lima") == date(2026, 7, 6)


@pytest.mark.parametrize(
    ("midnight", "zone", "hours"),
    [
        ("2026-03-29 00:00+02:00", "Europe/Sofia", 23),
        ("2026-10-25 00:00+03:00", "Europe/Sofia", 25),
        ("2026-09-05 00:00-04:00", "America/Santiago", 24),  # The next midnight never happens.
    ],
)
def test_days_are_dates_and_not_spans(midnight, zone, hours):
    assert Calendar().time_left_today(at(midnight), zone) == timedelta(hours=hours)


@pytest.mark.parametrize(
    ("zone", "opens", "closes"),
    [
        (None, "2026-07-05 10:00Z", "2026-07-07 13:00Z"),
        (SOFIA, "2026-07-05 21:00Z", "2026-07-06 22:00Z"),
    ],
)
def test_when_a_date_is_open(zone, opens, closes):
    tick = timedelta(seconds=1)
    moments = [at(opens) - tick, at(opens), at(closes) - tick, at(closes)]
    day, spans = date(2026, 7, 6), map(Calendar(zone).open_dates, moments)
    assert [first <= day <= last for first, last in spans] == [False, True, True, False]
    assert Calendar(zone).closes_at(day) == moments[-1]


@pytest.mark.parametrize("name", ["Mars/Olympus", "", "../etc/passwd", "Europe"])
def test_unknown_zones(name):
    with pytest.raises(RefusedError, match="no time zone"):
        Calendar(SOFIA).today(at("2026-07-05 21:30Z"), name)


@pytest.mark.parametrize(
    ("zone", "minutes_left"),
    [
        ("+05:30", 390),
        ("Etc/Unknown,-03:30", 930),
        ("+03:00,-03:00", 900),
        ("undefined,-00:30", 750),
        ("Europe/Sofia,+00:00", 540),
    ],
)
def test_an_offset_stands_in_for_a_name_that_is_unknown(zone, minutes_left):
    noon = at("2026-07-05 12:00Z")
    assert Calendar().time_left_today(noon, zone) == timedelta(minutes=minutes_left)
    assert Calendar(SOFIA).time_left_today(noon, zone) == timedelta(hours=9)


@pytest.mark.parametrize(("zone", "day"), [("-14:00,-14:00", 5), ("+23:00", 6)])
def test_a_clock_beyond_every_zone_plays_by_the_nearest(zone, day):
    assert Calendar().today(at("2026-07-05 12:00Z"), zone) == date(2026, 7, day)
    assert Calendar().today(at("2026-07-05 09:59Z"), zone) == date(2026, 7, day - 1)


@pytest.mark.parametrize("zone", ["+24:00", "Etc/Unknown,-12", "+3", "+05:60"])
def test_offsets_that_no_clock_has(zone):
    with pytest.raises(RefusedError):
        Calendar().today(at("2026-07-05 21:30Z"), zone)
