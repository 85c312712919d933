"""Many short reads on one thread and one connection.

Threads that take turns at the interpreter for every query lose much of their time in switching.
So one thread leads: it runs all the reads that are waiting, and only then hands on what they found.
If a read is slow, another thread takes the lead, so that nobody else waits for it.
"""

import queue
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection

from lunisol.db.errors import UnavailableError

T = TypeVar("T")

_THREADS = 8
_PATIENCE_SECONDS = 0.025
_LONGEST_BATCH_SECONDS = 0.1  # Only a crowd fills it, and then whole batches are the quickest.


class _Read(NamedTuple):
    job: Callable[[Connection], Any]
    done: Callable[[Any], object]
    failed: Callable[[Exception], object]


class BatchedReads:
    """`pause` is called between batches, with the most seconds that it may take."""

    def __init__(
        self,
        connect: Callable[[], AbstractContextManager[Connection]],
        pause: Callable[[float], None],
    ) -> None:
        self._pause = pause
        self._connect = connect
        self._waiting: queue.SimpleQueue[_Read | None] = queue.SimpleQueue()
        self._outcomes: deque[tuple[_Read, Any, Exception | None]] = deque()
        self._vacancy = threading.Semaphore()
        self._busy = threading.Event()
        self._leader: threading.Thread | None = None
        self._running: _Read | None = None
        self._closed = False
        self._threads: list[threading.Thread] = []
        self._spare = threading.Semaphore(0)  # Threads that wait to lead again.
        self._starting = threading.Lock()

    def submit(
        self,
        job: Callable[[Connection], T],
        done: Callable[[T], object],
        failed: Callable[[Exception], object],
    ) -> None:
        """One of the two is called with the job's outcome. They must be quick."""
        if self._closed:
            failed(UnavailableError("the server is stopping"))
            return
        if not self._threads:
            self._add_thread(up_to=1)
        self._waiting.put(_Read(job, done, failed))

    def shutdown(self) -> None:
        """Finish the reads already submitted, then stop."""
        with self._starting:
            self._closed = True
        for _ in range(_THREADS):
            self._waiting.put(None)
        self._vacancy.release(_THREADS)
        self._busy.set()
        for thread in self._threads:
            thread.join()

    def _add_thread(self, up_to: int) -> None:
        """Each is started when first needed. The first brings the watcher with it."""
        with self._starting:
            if self._closed or len(self._threads[1:]) >= up_to:
                return
            for task in [self._serve] if self._threads else [self._watch, self._serve]:
                self._threads.append(threading.Thread(target=task, name="reads", daemon=True))
                self._threads[-1].start()

    def _serve(self) -> None:
        me = threading.current_thread()
        while self._vacancy.acquire():
            self._leader = me
            self._hand_on()  # What the last leader found before it was held up.
            while self._leader is me or self._closed:
                if (read := self._waiting.get()) is None:
                    return
                self._run_batch(read, me)
                self._hand_on()
                self._pause(_LONGEST_BATCH_SECONDS)
            self._spare.release()

    def _run_batch(self, read: _Read, me: threading.Thread) -> None:
        """A failure ends the batch, since it may have been the connection's."""
        self._running = read
        self._busy.set()
        ends = time.monotonic() + _LONGEST_BATCH_SECONDS
        try:
            with self._connect() as db:
                found = read.job(db)
                while self._leader is me and (following := self._following(ends)):
                    self._outcomes.append((read, found, None))
                    self._running = read = following
                    found = read.job(db)
        except Exception as error:
            self._outcomes.append((read, None, error))
        else:
            self._outcomes.append((read, found, None))
        if self._running is read:
            self._running = None

    def _following(self, ends: float) -> _Read | None:
        if time.monotonic() < ends:
            with suppress(queue.Empty):
                if read := self._waiting.get_nowait():
                    return read
                self._waiting.put(None)  # That was a thread's sign to stop.
        return None

    def _hand_on(self) -> None:
        while self._outcomes:
            try:
                read, found, error = self._outcomes.popleft()
            except IndexError:  # Another thread took the last.
                return
            try:
                read.failed(error) if error else read.done(found)
            except Exception as failure:  # This thread must outlive it.
                with suppress(Exception):
                    read.failed(failure)

    def _watch(self) -> None:
        while not self._closed:
            read = self._running
            time.sleep(_PATIENCE_SECONDS)
            if read and self._running is read:
                self._leader = self._running = None
                self._vacancy.release()
                if not self._spare.acquire(blocking=False):
                    self._add_thread(up_to=_THREADS)
            self._busy.clear()
            if self._running is None and not self._closed:
                self._busy.wait()
