"""The daily purge, run beside the requests."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from lunisol.app.service import Service, UnavailableError
from lunisol.features.players.purge import purge

log = logging.getLogger("lunisol")

_FIRST_AFTER_SECONDS = 600.0
_THEN_EVERY_SECONDS = 86400.0
_BETWEEN_BATCHES_SECONDS = 0.05


@contextmanager
def housekeeping(service: Service) -> Iterator[None]:
    stop = threading.Event()
    thread = threading.Thread(target=_purge_until, args=(stop, service), daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def _purge_until(stop: threading.Event, service: Service) -> None:
    pause = _FIRST_AFTER_SECONDS
    while not stop.wait(pause):
        pause = _THEN_EVERY_SECONDS
        try:
            for _ in purge(service):
                if stop.wait(_BETWEEN_BATCHES_SECONDS):
                    return
        except UnavailableError as error:
            log.warning("The purge is put off: %s", error.cause)
