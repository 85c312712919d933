import threading
import time
from datetime import UTC, datetime, timedelta


class Clock:
    """Starts at noon UTC on a Thursday, and all but stands still until a test moves it."""

    def __init__(self, now=datetime(2026, 7, 2, 12, tzinfo=UTC)):
        self._now = now
        self._lock = threading.Lock()

    def __call__(self):
        self.advance(timedelta(microseconds=1))  # So that games sort in the order they began.
        return self._now

    def set(self, now):
        self._now = now.astimezone(UTC)

    def advance(self, span):
        with self._lock:
            self._now += span


def running(clock):
    """The same, but with real time passing too."""
    began = time.monotonic()
    return lambda: clock() + timedelta(seconds=time.monotonic() - began)
