"""What each feature says, once, about the rows that it keeps for a player."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, TypeVar

from sqlalchemy import ColumnElement, ScalarSelect, Table, or_

from lunisol.app.features import Features
from lunisol.app.work import Work, Write
from lunisol.features.players.queries.devices import Player

T = TypeVar("T")


@dataclass(frozen=True)
class Section(Generic[T]):
    """A list in a player's export. A long one comes in pages: `more` reads on after an item."""

    name: str
    item: type[T]
    read: Callable[[Work, Player], Sequence[T]]
    more: Callable[[Work, Player, T], Sequence[T]] | None = None


@dataclass(frozen=True, kw_only=True)
class PlayerRows:
    """No field has a default, so that none is forgotten. Features take their turns lowest first."""

    tables: tuple[Table, ...]
    """Those of the feature's tables that refer to a player."""
    merge: Callable[[Work, str, str], None] | None
    """Given a guest's id and an account's, both locked. What it leaves goes with the guest."""
    delete: Callable[[Work, str], None] | None
    """Whatever the foreign keys would not do when this locked player's row is deleted."""
    export: Section[Any] | None
    """It must hold no live secret."""
    belongings: Callable[[datetime], ColumnElement[bool]] | None
    """A condition on `players`: they have something that would be missed. Such a guest is not
    purged, nor left behind unasked. Passing things count only if touched since the given time."""


@dataclass(frozen=True)
class BeforeMerge:
    """Looks at a guest and an account as they are, and gives what to write once they are one."""

    look: Callable[[Work, str, str], Write]


@dataclass(frozen=True)
class GameCount:
    """How many games a row of `players` has moved in."""

    column: ScalarSelect[int]


def has_belongings(features: Features, since: datetime) -> ColumnElement[bool]:
    return or_(*(it.belongings(since) for it in features.declared(PlayerRows) if it.belongings))


def games_played(features: Features) -> ScalarSelect[int]:
    (count,) = features.declared(GameCount)
    return count.column
