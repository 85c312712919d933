"""Queries on the words that owners set for coming dates."""

import datetime as dt
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, select

from lunisol.features.daily.queries.deals import Puzzle
from lunisol.features.leagues.tables import picks


class Pick(NamedTuple):
    date: dt.date
    variant: str
    language: str
    word: str


def take(db: Connection, puzzle: Puzzle) -> str | None:
    """Remove the puzzle's word, and return it."""
    word: str | None = db.scalar(picks.delete().where(_for(puzzle)).returning(picks.c.word))
    return word


def put(db: Connection, puzzle: Puzzle, word: str) -> None:
    """The caller holds the league's lock."""
    take(db, puzzle)
    pick = Pick(puzzle.date, puzzle.variant, puzzle.language, word)
    db.execute(picks.insert(), {"league_id": puzzle.league, **pick._asdict()})


def coming(db: Connection, league_id: str, since: dt.date) -> list[Pick]:
    query = select(*(picks.c[name] for name in Pick._fields))
    rows = db.execute(query.where(picks.c.league_id == league_id, picks.c.date >= since))
    return sorted(Pick(*row) for row in rows)


def clear(db: Connection, league_id: str) -> None:
    db.execute(picks.delete().where(picks.c.league_id == league_id))


def _for(puzzle: Puzzle) -> ColumnElement[bool]:
    return and_(
        picks.c.league_id == puzzle.league,
        picks.c.date == puzzle.date,
        picks.c.variant == puzzle.variant,
        picks.c.language == puzzle.language,
    )
