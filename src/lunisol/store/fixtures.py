"""Queries on which games count in a league, date by date."""

import datetime as dt
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select

from lunisol.store.tables.leagues import fixtures

FOREVER = dt.date.max


class Fixture(NamedTuple):
    """Without a list, the server's daily game counts."""

    variant: str
    language: str
    list_id: str | None = None


def on(db: Connection, league_id: str, day: dt.date) -> list[Fixture]:
    """With `FOREVER`, the owner's latest choice."""
    query = select(fixtures.c.variant, fixtures.c.language, fixtures.c.list_id).where(
        fixtures.c.league_id == league_id, fixtures.c.since <= day, fixtures.c.until >= day
    )
    return sorted(Fixture(*row) for row in db.execute(query))


def latest_change(db: Connection, league_id: str) -> dt.date:
    query = select(fixtures.c.since).where(fixtures.c.league_id == league_id)
    since: dt.date = db.execute(query.order_by(fixtures.c.since.desc()).limit(1)).scalar_one()
    return since


def set_from(db: Connection, league_id: str, since: dt.date, games: Sequence[Fixture]) -> None:
    """Earlier dates keep their games. The caller holds the league's lock."""
    own = fixtures.c.league_id == league_id
    db.execute(fixtures.delete().where(own, fixtures.c.since >= since))
    eve = since - dt.timedelta(days=1)
    db.execute(fixtures.update().where(own, fixtures.c.until >= since).values(until=eve))
    span = {"league_id": league_id, "since": since, "until": FOREVER}
    db.execute(fixtures.insert(), [span | game._asdict() for game in games])
