"""What the player's machine says about their time zone, language and taste in colour."""

import os
import warnings
from datetime import datetime, timedelta
from zoneinfo import available_timezones

import tzlocal

from lunisol.words.language import language_codes


def time_zone() -> str:
    """The zone's name; failing that, a zone with nearly the same offset."""
    try:
        with warnings.catch_warnings(action="ignore"):
            name = tzlocal.get_localzone_name()
    except (LookupError, ValueError, OSError):
        name = None
    if name and name in available_timezones():
        return name
    offset = datetime.now().astimezone().utcoffset() or timedelta()
    hours_east = max(-12, min(14, round(offset / timedelta(hours=1))))
    return f"Etc/GMT{-hours_east:+d}"  # These zones count westwards.


def locale_tag(category: str = "LC_TIME") -> str | None:
    """Such as en-GB."""
    setting = next(filter(None, map(os.environ.get, ("LC_ALL", category, "LANG"))), "")
    tag = setting.partition(".")[0].partition("@")[0].replace("_", "-")
    return tag if tag.isascii() and tag[:2].islower() and tag.isprintable() else None


def interface_language() -> str:
    code = (locale_tag("LC_MESSAGES") or "").partition("-")[0]
    return code if code in language_codes() else "en"


def wants_colour() -> bool:
    return not os.environ.get("NO_COLOR")
