"""Queries on which games count in a league, date by date."""

import datetime as dt
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select

from lunisol.features.leagues.tables import fixtures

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


def changes_after(db: Connection, league_id: str, day: dt.date) -> list[dt.date]:
    """The later dates on which the games or their list will change, in order."""
    later = (fixtures.c.league_id == league_id) & (fixtures.c.since > day)
    return sorted(set(db.scalars(select(fixtures.c.since).where(later))))


def set_from(db: Connection, league_id: str, since: dt.date, games: Sequence[Fixture]) -> None:
    """Earlier dates keep their games. The caller holds the league's lock."""
    own, eve = fixtures.c.league_id == league_id, since - dt.timedelta(days=1)
    db.execute(fixtures.delete().where(own, fixtures.c.since >= since))
    running = fixtures.update().where(own, fixtures.c.until >= eve)
    if on(db, league_id, eve) == sorted(games):
        db.execute(running.values(until=FOREVER))
        return
    db.execute(running.values(until=eve))
    span = {"league_id": league_id, "since": since, "until": FOREVER}
    db.execute(fixtures.insert(), [span | game._asdict() for game in games])
