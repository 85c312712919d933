"""Transactions."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from lunisol.store.engines import POSTGRESQL_CONNECTIONS, connect
from lunisol.store.errors import UnavailableError, first_line
from lunisol.store.group_commit import GroupCommitter

T = TypeVar("T")

_DEADLOCK = "40P01"
_DEADLOCK_RETRIES = 3


class Database:
    """Any of its methods raises `UnavailableError` while the engine is away or the disk full."""

    def __init__(self, address: str) -> None:
        self.engine = connect(address)
        self.is_sqlite = self.engine.dialect.name == "sqlite"
        # SQLite makes a second writer poll; a lock hands over at once.
        self._one_writer: AbstractContextManager[object] = (
            threading.Lock() if self.is_sqlite else nullcontext()
        )
        self._writers = (
            GroupCommitter(self.write)
            if self.is_sqlite
            else ThreadPoolExecutor(POSTGRESQL_CONNECTIONS, thread_name_prefix="writer")
        )

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with _reporting_outages(), self.engine.connect() as db:
            yield db

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Like `read`, but every query sees the database as the first one did."""
        with self.read() as db:
            if self.is_sqlite:
                db.exec_driver_sql("BEGIN")
            else:
                db.execution_options(isolation_level="REPEATABLE READ")
            yield db

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that is on disk when the block ends, or undone if the block raises."""
        with _reporting_outages(), self._one_writer, self.engine.begin() as db:
            if self.is_sqlite:
                db.exec_driver_sql("BEGIN IMMEDIATE")
            yield db

    def submit(self, job: Callable[[Connection], T]) -> Future[T]:
        """Run a short job as `write` would, in the engine's quickest way under load."""
        if isinstance(self._writers, GroupCommitter):
            return self._writers.submit(job)
        return self._writers.submit(self._retrying_deadlocks, job)

    def close(self) -> None:
        self._writers.shutdown()
        self.engine.dispose()

    def _retrying_deadlocks(self, job: Callable[[Connection], T]) -> T:
        retries = _DEADLOCK_RETRIES
        while True:
            try:
                with self.write() as db:
                    return job(db)
            except UnavailableError as error:
                driver_error = getattr(error.__cause__, "orig", None)
                if not retries or getattr(driver_error, "sqlstate", None) != _DEADLOCK:
                    raise
                retries -= 1


@contextmanager
def _reporting_outages() -> Iterator[None]:
    try:
        yield
    except (OperationalError, InterfaceError, PoolTimeoutError) as error:
        raise UnavailableError(first_line(error)) from error
    except sqlite3.OperationalError as error:
        raise UnavailableError(str(error)) from error
