"""Checks on what a player asks for when starting a game."""

from collections.abc import Sequence
from typing import TypeVar

from lunisol.rules.refusal import invalid

T = TypeVar("T")


def choose(what: str, wanted: object, offered: Sequence[T]) -> T:
    """The offered value that equals the wanted one; the first, if nothing is wanted."""
    for each in offered:
        if wanted is None or each == wanted:
            return each
    listed = ", ".join(map(str, offered))
    detail = f"This game has no {what} {str(wanted)[:40]!r}. Choose from {listed}."
    raise invalid(detail, cause="not_offered")
