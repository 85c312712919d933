"""Clearing away abandoned guests and practice games."""

from collections.abc import Iterator
from datetime import timedelta

from lunisol.app.service import Service
from lunisol.features.players.queries import abandoned
from lunisol.features.players.removal import purge_expired
from lunisol.rules.variant import Mode
from lunisol.variants import VARIANTS

UNFINISHED_PRACTICE = timedelta(days=30)
FINISHED_PRACTICE = timedelta(days=400)
UNSEEN_GUEST = timedelta(days=90)

_BATCH = 200


def purge(service: Service) -> Iterator[int]:
    """Yields how many rows each batch deleted. Batches are small, so moves never wait long."""
    with service.write() as work:
        now, expired = work.now, purge_expired(work)
    yield expired
    # A variant with no daily game has only its practice games to make statistics from.
    keep = [name for name, variant in VARIANTS.items() if Mode.DAILY not in variant.modes]
    for litter in (
        abandoned.practice_games(now - UNFINISHED_PRACTICE, now - FINISHED_PRACTICE, keep),
        abandoned.guests(now - UNSEEN_GUEST),
    ):
        ids = [""]
        while True:
            with service.read() as work:
                ids = abandoned.find(work.db, litter, ids[-1], _BATCH)
            if not ids:
                break
            with service.write() as work:
                deleted = abandoned.delete(work.db, litter, ids)
            yield deleted
