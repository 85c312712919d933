"""Keeps other people's text from driving the terminal."""

from itertools import filterfalse

from lunisol.app.user_text import is_control


def printable(text: str) -> str:
    """Without control characters."""
    return text if text.isprintable() else "".join(filterfalse(is_control, text))
