"""Clearing away old rooms, with their words and games. Leagues and classes keep the tables."""

from collections.abc import Iterator
from datetime import timedelta
from functools import partial

from sqlalchemy import ColumnElement, or_, select

from lunisol.app.jobs import PeriodicJob
from lunisol.app.service import Service
from lunisol.app.work import Work
from lunisol.features.play import erase_pools
from lunisol.features.rooms import tables
from lunisol.features.rooms.queries import deals, games, rooms, seats
from lunisol.features.rooms.queries.rooms import PRESENT
from lunisol.features.rooms.tables import KEY_PREFIX

KEPT = timedelta(days=30)
KEPT_FOR_A_CLASS = timedelta(days=400)


def remove_room(work: Work, room_id: str) -> None:
    rooms.touch(work.db, room_id)
    games.remove(work.db, KEY_PREFIX + room_id)
    rooms.remove(work.db, room_id)
    erase_pools(work)


def _purge(service: Service) -> Iterator[int]:
    with service.read() as work:
        ids = list(work.db.scalars(select(tables.rooms.c.id).where(_due(work))))
    for room_id in ids:
        yield service.submit(partial(_purge_one, room_id=room_id)).result()


def _due(work: Work) -> ColumnElement[bool]:
    room = tables.rooms.c
    old = (room.over_at < work.now - KEPT) & ((room.kind != "class") | (room.round == 0))
    return ~PRESENT | (~room.purged & or_(old, room.over_at < work.now - KEPT_FOR_A_CLASS))


def _purge_one(work: Work, room_id: str) -> int:
    room = rooms.lock(work.db, room_id)
    if room is None or room.kind == "open" or not room.round:
        remove_room(work, room_id)
    else:
        games.remove(work.db, room.key)
        deals.remove(work.db, room_id)
        seats.forget_addresses(work.db, room_id)
        rooms.change(work.db, room_id, purged=True, code=None, list_group=None, address_hash="")
    return 1


PURGE = PeriodicJob("purge rooms", timedelta(hours=1), _purge, clears_up=True)
