"""Queries on rooms."""

import datetime as dt
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, func, select

from lunisol.db.prepared import Prepared
from lunisol.db.statements import insert_if_new
from lunisol.features.rooms.tables import KEY_PREFIX, rooms, seats
from lunisol.features.rooms.types import Format, Kind, Phase, Scores


class Room(NamedTuple):
    id: str
    code: str | None
    host_id: str | None
    kind: Kind
    league_id: str | None
    class_id: str | None
    variant: str
    language: str
    format: Format
    rounds: int
    seconds: int
    boards: int
    length: int | None
    own_words: bool
    list_id: str | None
    list_group: str | None
    clue_after: int | None
    dictionary_only: bool
    generated_names: bool
    hide_grids: bool
    scores: Scores
    locked: bool
    address_hash: str
    request_id: str | None
    over_at: dt.datetime
    round: int = 0
    starts_at: dt.datetime | None = None
    ends_at: dt.datetime | None = None
    next_id: str | None = None
    revision: int = 0
    base_revision: int = 0
    purged: bool = False

    @property
    def key(self) -> str:
        return KEY_PREFIX + self.id

    def phase(self, now: dt.datetime) -> Phase:
        if now >= self.over_at:
            return "over"
        if self.starts_at is None or self.ends_at is None:
            return "lobby"
        return (
            "countdown" if now < self.starts_at else "playing" if now < self.ends_at else "between"
        )

    def is_running(self, now: dt.datetime) -> bool:
        return self.phase(now) in ("countdown", "playing")


PRESENT = (rooms.c.kind == "open") | func.coalesce(rooms.c.league_id, rooms.c.class_id).is_not(None)
"""Whether a room has not gone with its league or class."""

_ROOMS = select(*rooms.c[Room._fields]).where(PRESENT)
_BY_ID = Prepared(_ROOMS.where(rooms.c.id == bindparam("id")))
_NEXT = rooms.update().filter_by(id=bindparam("room")).values(revision=rooms.c.revision + 1)
_TOUCH = Prepared(_NEXT.values(base_revision=rooms.c.revision + 1))
_TOUCH_FOR_A_MOVE = Prepared(_NEXT)
_TOUCH_SEAT = Prepared(
    seats.update()
    .filter_by(room_id=bindparam("room"), player_id=bindparam("player"))
    .values(revision=select(rooms.c.revision).filter_by(id=bindparam("room")).scalar_subquery())
)
_REVISIONS = select(rooms.c.id, rooms.c.revision).where(
    PRESENT, rooms.c.id.in_(bindparam("ids", expanding=True))
)


def add(db: Connection, room: Room) -> bool:
    """False if its code is taken."""
    return insert_if_new(db, rooms, room._asdict())


def find(db: Connection, room_id: str) -> Room | None:
    row = _BY_ID.first(db, {"id": room_id})
    return Room(*row) if row else None


def touch(db: Connection, room_id: str) -> None:
    """Every write to a room, its seats or its games starts here, or with `touch_seat`.

    It tells the streams of the change, and makes other writes to the room wait.
    """
    _TOUCH.run(db, {"room": room_id})


def touch_seat(db: Connection, room_id: str, player_id: str) -> None:
    """As `touch`, for a write that changes no other seat. Streams then read only this one."""
    _TOUCH_FOR_A_MOVE.run(db, {"room": room_id})
    _TOUCH_SEAT.run(db, {"room": room_id, "player": player_id})


def lock(db: Connection, room_id: str) -> Room | None:
    touch(db, room_id)
    return find(db, room_id)


def revisions(db: Connection, ids: Collection[str]) -> dict[str, int]:
    return dict(db.execute(_REVISIONS, {"ids": list(ids)}).all())


def by_code(db: Connection, code: str) -> Room | None:
    return next(iter(newest_first(db, rooms.c.code == code)), None)


def open_of_host(db: Connection, host_id: str, now: dt.datetime) -> list[Room]:
    return newest_first(db, rooms.c.host_id == host_id, rooms.c.over_at > now)


def involving(player_id: str) -> ColumnElement[bool]:
    """Whether the player opened a room or has ever sat in it."""
    seated = select(seats.c.room_id).filter_by(player_id=player_id)
    return (rooms.c.host_id == player_id) | rooms.c.id.in_(seated)


def newest_first(
    db: Connection, *only: ColumnElement[bool], limit: int | None = None
) -> list[Room]:
    query = _ROOMS.where(*only).order_by(rooms.c.id.desc()).limit(limit)
    return [Room(*row) for row in db.execute(query)]


def change(db: Connection, room_id: str, **values: object) -> None:
    db.execute(rooms.update().filter_by(id=room_id).values(values))


def remove(db: Connection, room_id: str) -> None:
    db.execute(rooms.delete().filter_by(id=room_id))
