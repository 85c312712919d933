"""Which of the results that were found count."""

import datetime as dt
from collections.abc import Iterable
from functools import cache

from lunisol.app.user_text import shortened
from lunisol.features.history.reading.model import (
    MOST_RESULTS,
    Found,
    Reading,
    Reason,
    Source,
    unreadable_file,
)
from lunisol.features.history.reading.shares import visible
from lunisol.features.players import fold

LONGEST_AUTHOR = 60


def sift(source: Source, everything: Iterable[Found], last_date: dt.date) -> Reading:
    """An author's first result for a date counts, and their name keeps its first spelling."""
    spellings: dict[str, str] = {}

    @cache
    def name_of(written: str) -> str:
        # WhatsApp puts a tilde before those who are not among the phone's contacts.
        name = shortened(visible(written[: 4 * LONGEST_AUTHOR]).lstrip("~ "), LONGEST_AUTHOR)
        return spellings.setdefault(fold(name), name)

    counted: dict[tuple[str, dt.date], Found] = {}
    left_out = []
    for count, found in enumerate(everything, 1):
        if count > MOST_RESULTS:
            raise unreadable_file("too_much")
        found = found._replace(name=name_of(found.name))
        if reason := _reason(found, counted.get((found.name, found.date)), last_date):
            left_out.append(found._replace(reason=reason))
        else:
            counted[found.name, found.date] = found
    return Reading(source, list(counted.values()), left_out)


def _reason(found: Found, earlier: Found | None, last_date: dt.date) -> Reason | None:
    if found.reason:
        return found.reason
    if not found.name:
        return "no_author"
    if found.date > last_date:
        return "future"
    if earlier:
        return "repeated" if earlier.guesses == found.guesses else "conflicting"
    return None
