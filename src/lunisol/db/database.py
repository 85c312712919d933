"""Transactions."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError, InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from lunisol.db.batched_reads import BatchedReads
from lunisol.db.engines import connect
from lunisol.db.errors import UnavailableError, first_line
from lunisol.db.group_commit import GroupCommitter
from lunisol.db.prepared import execute_directly
from lunisol.db.schema import VERSION_TABLE
from lunisol.db.writers_turn import WritersTurn

T = TypeVar("T")

_LOST_RACE = ("40P01", "23503", "23505")  # A deadlock; a row just deleted; one just inserted.
_RETRIES = 3
_POSTGRESQL_WRITERS = 3  # Enough to overlap round trips; more only fight over the interpreter.


class Database:
    """Any of its methods raises `UnavailableError` while the engine is away or the disk full."""

    def __init__(self, address: str) -> None:
        self.engine = connect(address)
        self.is_sqlite = self.engine.dialect.name == "sqlite"
        self._turn: Callable[[], AbstractContextManager[None]] = (
            WritersTurn(str(self.engine.url.database)).taken if self.is_sqlite else nullcontext
        )
        self._writers = (
            GroupCommitter(self.write)
            if self.is_sqlite
            else ThreadPoolExecutor(_POSTGRESQL_WRITERS, thread_name_prefix="writer")
        )
        self._reads = BatchedReads(self.read, self._let_writer_catch_up)
        self.submit_read = self._reads.submit

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with _reporting_outages(), self.engine.connect() as db:
            yield db

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Like `read`, but every query sees the database as the first one did."""
        with self.read() as db:
            db.exec_driver_sql(
                "BEGIN" if self.is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ"
            )
            yield db

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that is on disk when the block ends, or undone if the block raises."""
        with _reporting_outages(), self._turn(), self.engine.begin() as db:
            execute_directly(db, "BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
            yield db

    def submit(
        self, job: Callable[[Connection], T], committed: Callable[[], None] = lambda: None
    ) -> Future[T]:
        """Run a short job as `write` would, in the engine's quickest way under load.

        The job may be undone and run again, so it must change nothing but the database.
        `committed` is called once if it succeeds, before the future has its result.
        """
        if isinstance(self._writers, GroupCommitter):
            return self._writers.submit(job, committed)
        return self._writers.submit(self._commit_alone, job, committed)

    def check(self) -> None:
        with self.read() as db:
            db.exec_driver_sql(f"SELECT 1 FROM {VERSION_TABLE}")

    def drain(self) -> None:
        """Finish what was submitted, and take no more. `read` and `write` still work."""
        self._reads.shutdown()
        self._writers.shutdown()

    def close(self) -> None:
        self.drain()
        self.engine.dispose()

    def _let_writer_catch_up(self, seconds: float) -> None:
        """Two threads in SQLite at once would swap the interpreter at every statement."""
        if isinstance(self._writers, GroupCommitter):
            self._writers.catch_up(seconds)

    def _commit_alone(self, job: Callable[[Connection], T], committed: Callable[[], None]) -> T:
        result = self._retrying_lost_races(job)
        committed()
        return result

    def _retrying_lost_races(self, job: Callable[[Connection], T]) -> T:
        """Run again, a job sees what the other transaction did, and succeeds or refuses."""
        for _ in range(_RETRIES):
            try:
                with self.write() as db:
                    return job(db)
            except (UnavailableError, IntegrityError) as error:
                if getattr(_driver_error(error), "sqlstate", None) not in _LOST_RACE:
                    raise
        with self.write() as db:
            return job(db)


def _driver_error(error: BaseException) -> BaseException:
    return _driver_error(error.__cause__) if error.__cause__ else error


@contextmanager
def _reporting_outages() -> Iterator[None]:
    try:
        yield
    except (OperationalError, InterfaceError, PoolTimeoutError) as error:
        raise UnavailableError(first_line(error)) from error
