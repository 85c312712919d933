"""Many writes for one flush to disk.

SQLite has one writer at a time, and a commit waits for the disk. So one thread takes all the
jobs that are waiting, runs them in a single transaction, and answers them after its commit.
"""

import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager
from typing import Any, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

T = TypeVar("T")
_Entry = tuple[Callable[[Connection], Any], Future[Any], Callable[[], None]]
_Outcome = tuple[object, Exception | None]

_LARGEST_GROUP = 128


class GroupCommitter:
    def __init__(self, transaction: Callable[[], AbstractContextManager[Connection]]) -> None:
        self._transaction = transaction
        self._last: Future[Any] | None = None
        self._waiting: queue.SimpleQueue[_Entry | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="group-commit", daemon=True)
        self._thread.start()

    def submit(self, job: Callable[[Connection], T], committed: Callable[[], None]) -> Future[T]:
        if not self._thread.is_alive():
            raise RuntimeError("The database is closed.")
        future: Future[T] = Future()
        self._waiting.put((job, future, committed))
        self._last = future
        return future

    def catch_up(self, seconds: float) -> None:
        """Wait, for so long at most, until the jobs submitted so far are done."""
        if self._last:
            wait([self._last], seconds)

    def shutdown(self) -> None:
        """Finish the jobs already submitted, then stop."""
        self._waiting.put(None)
        self._thread.join()

    def _serve(self) -> None:
        while True:
            taken = [self._waiting.get()]
            while len(taken) < _LARGEST_GROUP and not self._waiting.empty():
                taken.append(self._waiting.get())
            group = [entry for entry in taken if entry and entry[1].set_running_or_notify_cancel()]
            self._commit(group)
            if None in taken:
                return

    def _commit(self, group: list[_Entry]) -> None:
        if not group:
            return
        outcomes: list[_Outcome] = []
        try:
            with self._transaction() as db:
                for job, _, _ in group:
                    outcomes.append(_attempt(job, db))
        except _HalfDoneError as half_done:
            # The rollback took the jobs before it too. This is rare, and so costs less than a
            # savepoint for every job would.
            culprit = len(outcomes)
            self._commit(group[:culprit])
            group[culprit][1].set_exception(half_done.__cause__)
            self._commit(group[culprit + 1 :])
            return
        except Exception as error:
            outcomes = [(None, error)] * len(group)
        for (_, future, committed), (result, failure) in zip(group, outcomes, strict=True):
            if failure is None:
                committed()
                future.set_result(result)
            else:
                future.set_exception(failure)


class _HalfDoneError(Exception):
    """A job failed after it had written something."""


def _attempt(job: Callable[[Connection], object], db: Connection) -> _Outcome:
    driver: Any = db.connection.dbapi_connection
    changes_before = driver.total_changes
    try:
        return job(db), None
    except OperationalError:
        raise  # After a full disk or the like, SQLite may have undone the whole transaction.
    except Exception as error:
        if driver.total_changes != changes_before:
            raise _HalfDoneError from error
        return None, error
