"""Taking turns to write to SQLite.

SQLite has a waiting writer sleep and try again, so a busy process can keep another out for
ever. These locks wake a waiter as soon as they are released. They are only about fairness:
SQLite's own lock is what keeps the data safe.
"""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

if sys.platform != "win32":
    import fcntl


class WritersTurn:
    def __init__(self, database_file: str) -> None:
        self._among_threads = threading.Lock()
        self._lock_file = f"{database_file}-lock"

    @contextmanager
    def taken(self) -> Iterator[None]:
        with self._among_threads, ExitStack() as held:
            if sys.platform != "win32":
                with suppress(OSError):  # If the folder is at fault, SQLite will say so.
                    descriptor = os.open(self._lock_file, os.O_RDONLY | os.O_CREAT, 0o644)
                    held.callback(os.close, descriptor)
                    fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield
