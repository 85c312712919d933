"""Share text in a reader's language and locale."""

from datetime import date
from functools import cache

from babel import Locale, UnknownLocaleError
from babel.dates import format_date

from lunisol.rules.share import ShareStyle, ShareWriter
from lunisol.text import Messages
from lunisol.words.language import Language


def share_writer(
    style: ShareStyle, language: Language, day: date | None = None, locale: str | None = None
) -> ShareWriter:
    """`locale` is a tag such as en-GB. Without a known one, the date is in ISO order."""
    return ShareWriter(style, _messages(language), _written(day, locale) if day else "")


@cache  # The ending of every game has share text.
def _messages(language: Language) -> Messages:
    return Messages(language.code, "share")


def _written(day: date, locale: str | None) -> str:
    subtags = locale.split("-")[:3] if locale else []
    while subtags:
        try:
            return format_date(day, "medium", Locale.parse("_".join(subtags)))
        except (UnknownLocaleError, ValueError):
            subtags.pop()
    return day.isoformat()
