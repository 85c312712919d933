"""Queries on the words of each round."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, select

from lunisol.db.prepared import Prepared
from lunisol.features.rooms.tables import deals
from lunisol.words.lists import Entry


class RoomDeal(NamedTuple):
    """It holds the secrets, so it never leaves the service. Only a host's words have `entries`."""

    round: int
    secrets: tuple[str, ...]
    pool: str
    outside_dictionary: bool
    entries: Sequence[Entry]


_DEALS = select(*deals.c[RoomDeal._fields]).where(deals.c.room_id == bindparam("room"))
_ONE = Prepared(_DEALS.where(deals.c.round == bindparam("round")))


def add(db: Connection, room_id: str, new: Sequence[RoomDeal]) -> None:
    rows = [
        {
            "room_id": room_id,
            "round": it.round,
            "secrets": " ".join(it.secrets),
            "pool": it.pool,
            "outside_dictionary": it.outside_dictionary,
            "entries": json.dumps([(each.spelling, each.word, each.clue) for each in it.entries]),
        }
        for it in new
    ]
    db.execute(deals.insert(), rows)


def find(db: Connection, room_id: str, round: int) -> RoomDeal | None:
    row = _ONE.first(db, {"room": room_id, "round": round})
    return _read(row) if row else None


def of_room(db: Connection, room_id: str) -> list[RoomDeal]:
    return [_read(row) for row in db.execute(_DEALS.order_by(deals.c.round), {"room": room_id})]


def remove(db: Connection, room_id: str, *, after: int = 0) -> None:
    db.execute(deals.delete().where(deals.c.room_id == room_id, deals.c.round > after))


def _read(row: Sequence[Any]) -> RoomDeal:
    round, secrets, pool, outside_dictionary, written = row
    entries = [Entry(*it) for it in json.loads(written)]
    return RoomDeal(round, tuple(secrets.split()), pool, outside_dictionary, entries)
