"""What a use case is given, and how it says what to store and what has happened."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Generic, NamedTuple, TypeVar

from sqlalchemy import Connection

from lunisol.app.calendar import Calendar
from lunisol.app.features import Features
from lunisol.app.settings import Settings
from lunisol.rules.dealing import Dice
from lunisol.rules.refusal import RefusedError

T = TypeVar("T")
U = TypeVar("U")


class Work(NamedTuple):
    """One transaction at one instant. `events` is None if it only reads."""

    db: Connection
    now: datetime
    calendar: Calendar
    dice: Dice
    settings: Settings
    features: Features
    events: list[object] | None

    def emit(self, event: object) -> None:
        """Tell each `Listener` now, and each `AfterCommit` once this transaction is on disk."""
        assert self.events is not None, "Only a transaction that writes has events."
        self.events.append(event)
        for listener in self.features.declared(Listener):
            if isinstance(event, listener.event):
                listener.hear(self, event)


@dataclass(frozen=True)
class Listener(Generic[T]):
    """Hears an event inside its transaction, so what it writes stands or falls with the rest."""

    event: type[T]
    hear: Callable[[Work, T], None]


Write = Callable[[Work], object]


class Change(NamedTuple, Generic[T]):
    """An answer worked out while reading, and the writes that must commit before it is given."""

    answer: T
    writes: Sequence[Write] = ()

    def map(self, convert: Callable[[T], U]) -> Change[U]:
        return Change(convert(self.answer), self.writes)


class StaleError(RefusedError):
    """What was read has changed meanwhile. The use case is then run again."""

    def __init__(self) -> None:
        super().__init__("unavailable", "Others kept changing this. Try again in a moment.")
