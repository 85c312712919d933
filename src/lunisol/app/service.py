"""The service: a database, a clock and dice, handed to use cases one transaction at a time."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Self, TypeVar

from sqlalchemy import URL, Connection

from lunisol.app.calendar import Calendar, find_zone
from lunisol.app.settings import Settings
from lunisol.db.database import Database
from lunisol.db.errors import StoreError, UnavailableError
from lunisol.db.migrations import migrate, version
from lunisol.rules.dealing import Dice

__all__ = ["Service", "StoreError", "UnavailableError", "Work", "database_address"]

T = TypeVar("T")


@dataclass(frozen=True)
class Work:
    """One transaction at one instant."""

    db: Connection
    now: datetime
    calendar: Calendar
    dice: Dice
    settings: Settings


class Service:
    """Opens the database and brings it up to date, or raises `StoreError`."""

    def __init__(
        self,
        settings: Settings,
        *,
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
        dice: Dice | None = None,
    ) -> None:
        self.settings = settings
        self.clock = clock
        self._dice = dice or random.SystemRandom()
        self._calendar = Calendar(find_zone(settings.timezone) if settings.timezone else None)
        self.database = Database(database_address(settings))
        try:
            migrate(self.database)
        except StoreError:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    @contextmanager
    def read(self) -> Iterator[Work]:
        with self.database.read() as db:
            yield self._work(db)

    @contextmanager
    def write(self) -> Iterator[Work]:
        with self.database.write() as db:
            yield self._work(db)

    def submit(self, job: Callable[[Work], T]) -> Future[T]:
        """Write in the background. Other writes may queue behind the job, so keep it short."""
        return self.database.submit(lambda db: job(self._work(db)))

    def check_database(self) -> None:
        with self.database.read() as db:
            version(db)

    def _work(self, db: Connection) -> Work:
        return Work(db, self.clock(), self._calendar, self._dice, self.settings)


def database_address(settings: Settings) -> str:
    """The configured database, or else a file in the data folder, which this creates."""
    if settings.database:
        return settings.database
    try:
        settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise StoreError(f"can't use the data folder {settings.data_dir}: {cause}") from None
    return URL.create("sqlite", database=str(settings.data_dir / "lunisol.db")).render_as_string()
