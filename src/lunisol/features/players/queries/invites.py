"""Queries on invites to the server."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from lunisol.features.players.tables import invites


class Invite(NamedTuple):
    id: str
    note: str
    uses_left: int
    expires_at: datetime


def add(db: Connection, invite: Invite, code_hash: str) -> None:
    db.execute(invites.insert(), {**invite._asdict(), "code_hash": code_hash})


def live(db: Connection, now: datetime) -> list[Invite]:
    query = select(*(invites.c[name] for name in Invite._fields)).where(_is_live(now))
    return [Invite(*row) for row in db.execute(query.order_by(invites.c.expires_at, invites.c.id))]


def use(db: Connection, code_hash: str, now: datetime) -> bool:
    """False if it is unknown, spent or expired."""
    statement = invites.update().where(invites.c.code_hash == code_hash, _is_live(now))
    return db.execute(statement.values(uses_left=invites.c.uses_left - 1)).rowcount == 1


def remove(db: Connection, invite_id: str) -> bool:
    return db.execute(invites.delete().where(invites.c.id == invite_id)).rowcount == 1


def purge(db: Connection, now: datetime) -> int:
    return db.execute(invites.delete().where(~_is_live(now))).rowcount


def _is_live(now: datetime) -> ColumnElement[bool]:
    return (invites.c.uses_left > 0) & (invites.c.expires_at > now)
