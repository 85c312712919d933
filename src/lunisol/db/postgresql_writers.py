"""Writing to PostgreSQL, which groups commits itself: each job has a transaction of its own.

A job that meets a held lock moves to other threads to wait for it, so that the jobs behind it,
which want other rows, carry on.
"""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager
from typing import TypeVar

from sqlalchemy import Connection

from lunisol.db.errors import sql_state

T = TypeVar("T")

_THREADS = 3  # Enough to overlap round trips; more only fight over the interpreter.
_BRIEF_SECONDS = 0.02  # Longer than another job usually holds a row.
_PATIENCE_SECONDS = 5.0
_LOCK_IS_HELD = "55P03"
_LOST_RACE = ("40P01", "23503", "23505")  # A deadlock; a row just deleted; one just inserted.
_RETRIES = 3


class PostgresqlWriters:
    """`transaction` is given the most seconds to wait for a lock."""

    def __init__(self, transaction: Callable[[float], AbstractContextManager[Connection]]) -> None:
        self._transaction = transaction
        self._quick = ThreadPoolExecutor(_THREADS, "writer")
        self._patient = ThreadPoolExecutor(_THREADS, "patient-writer")

    def submit(self, job: Callable[[Connection], T], committed: Callable[[], None]) -> Future[T]:
        answer: Future[T] = Future()
        answer.set_running_or_notify_cancel()
        self._quick.submit(self._run, job, committed, answer, None)
        return answer

    def shutdown(self) -> None:
        self._quick.shutdown()
        self._patient.shutdown()

    def _run(
        self,
        job: Callable[[Connection], T],
        committed: Callable[[], None],
        answer: Future[T],
        deadline: float | None,
    ) -> None:
        seconds = max(_BRIEF_SECONDS, deadline - time.monotonic() if deadline else 0)
        try:
            result = self._retrying_lost_races(job, seconds)
            committed()
        except Exception as error:
            if deadline or sql_state(error) != _LOCK_IS_HELD:
                answer.set_exception(error)
            else:
                deadline = time.monotonic() + _PATIENCE_SECONDS
                self._patient.submit(self._run, job, committed, answer, deadline)
        else:
            answer.set_result(result)

    def _retrying_lost_races(self, job: Callable[[Connection], T], seconds: float) -> T:
        """Run again, a job sees what the other transaction did, and succeeds or refuses."""
        for _ in range(_RETRIES):
            try:
                with self._transaction(seconds) as db:
                    return job(db)
            except Exception as error:
                if sql_state(error) not in _LOST_RACE:
                    raise
        with self._transaction(seconds) as db:
            return job(db)
