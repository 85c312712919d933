"""Counting wrong passwords and codes, in one place for all nodes."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, case

from lunisol.db.statements import upsert
from lunisol.features.players.tables import failures


class FailureCounter(NamedTuple):
    target: str
    source: str


class Count(NamedTuple):
    total: int
    expires_at: datetime


def add(db: Connection, counter: FailureCounter, now: datetime, expires_at: datetime) -> Count:
    """Count one more. A count that has lapsed starts again, and lasts until `expires_at`."""
    insert = upsert(db, failures).values(**counter._asdict(), total=1, expires_at=expires_at)
    lapsed = failures.c.expires_at <= now
    counted = {
        "total": case((lapsed, 1), else_=failures.c.total + 1),
        "expires_at": case((lapsed, insert.excluded.expires_at), else_=failures.c.expires_at),
    }
    statement = insert.on_conflict_do_update(index_elements=failures.primary_key, set_=counted)
    return Count(*db.execute(statement.returning(failures.c.total, failures.c.expires_at)).one())


def take_back(db: Connection, counter: FailureCounter) -> None:
    row = failures.c.target == counter.target, failures.c.source == counter.source
    statement = failures.update().where(*row, failures.c.total > 0)
    db.execute(statement.values(total=failures.c.total - 1))


def forget(db: Connection, target: str) -> None:
    db.execute(failures.delete().where(failures.c.target == target))
