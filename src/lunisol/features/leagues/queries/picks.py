"""Queries on the words that owners set for coming dates."""

import datetime as dt

from sqlalchemy import ColumnElement, Connection, and_, select

from lunisol.features.leagues.queries.schedule import ScheduledGame
from lunisol.features.leagues.tables import picks
from lunisol.features.leagues.types import Pick


def find(db: Connection, league_id: str, day: dt.date, game: ScheduledGame) -> str | None:
    word: str | None = db.scalar(select(picks.c.word).where(_for(league_id, day, game)))
    return word


def take(db: Connection, league_id: str, day: dt.date, game: ScheduledGame) -> str | None:
    """Remove the word, and return it."""
    removal = picks.delete().where(_for(league_id, day, game))
    word: str | None = db.scalar(removal.returning(picks.c.word))
    return word


def put(db: Connection, league_id: str, day: dt.date, game: ScheduledGame, word: str) -> None:
    """The caller holds the league's lock."""
    take(db, league_id, day, game)
    pick = Pick(day, game.variant, game.language, word)
    db.execute(picks.insert(), {"league_id": league_id, **vars(pick)})


def coming(db: Connection, league_id: str, since: dt.date) -> list[Pick]:
    query = select(picks.c.date, picks.c.variant, picks.c.language, picks.c.word)
    rows = db.execute(query.where(picks.c.league_id == league_id, picks.c.date >= since))
    return [Pick(*row) for row in sorted(map(tuple, rows))]


def clear(db: Connection, league_id: str) -> None:
    db.execute(picks.delete().where(picks.c.league_id == league_id))


def _for(league_id: str, day: dt.date, game: ScheduledGame) -> ColumnElement[bool]:
    return and_(
        picks.c.league_id == league_id,
        picks.c.date == day,
        picks.c.variant == game.variant,
        picks.c.language == game.language,
    )
