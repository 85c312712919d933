"""Queries on the devices that players play from."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from lunisol.db.prepared import Prepared
from lunisol.features.players.tables import devices


class Player(NamedTuple):
    """A player, as seen through one of their devices."""

    id: str
    token_hash: str
    seen_at: datetime


class DeviceRecord(NamedTuple):
    token_hash: str
    label: str | None
    created_at: datetime
    seen_at: datetime


_BY_TOKEN = Prepared(
    select(devices.c.player_id, devices.c.token_hash, devices.c.seen_at).where(
        devices.c.token_hash == bindparam("token_hash")
    )
)


def add_device(
    db: Connection, player_id: str, token_hash: str, now: datetime, label: str | None = None
) -> None:
    row = {"token_hash": token_hash, "player_id": player_id, "label": label}
    db.execute(devices.insert(), {**row, "created_at": now, "seen_at": now})


def by_token(db: Connection, token_hash: str) -> Player | None:
    row = _BY_TOKEN.first(db, {"token_hash": token_hash})
    return Player(*row) if row else None


def mark_seen(db: Connection, token_hash: str, now: datetime) -> None:
    db.execute(devices.update().where(devices.c.token_hash == token_hash).values(seen_at=now))


def devices_of(db: Connection, player_id: str) -> list[DeviceRecord]:
    """The last used first."""
    query = select(*devices.c[DeviceRecord._fields])
    query = query.where(devices.c.player_id == player_id)
    order = devices.c.seen_at.desc(), devices.c.token_hash
    return [DeviceRecord(*row) for row in db.execute(query.order_by(*order))]


def remove_device(db: Connection, token_hash: str) -> None:
    db.execute(devices.delete().where(devices.c.token_hash == token_hash))


def remove_devices(db: Connection, player_id: str, *, keep: str = "") -> None:
    """All of them, but for the one whose token hash is `keep`."""
    others = devices.c.player_id == player_id, devices.c.token_hash != keep
    db.execute(devices.delete().where(*others))
