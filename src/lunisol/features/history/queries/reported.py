"""Queries on imported and pasted results together."""

import datetime as dt
from typing import NamedTuple

from sqlalchemy import Connection, Subquery, case, func, null, select, union_all

from lunisol.features.history.reading import LOSS
from lunisol.features.history.tables import authors, pastes, results
from lunisol.features.players import players


class Tally(NamedTuple):
    """How often someone took so many guesses. Only an unmatched author has `author_name`."""

    player_id: str | None
    player_name: str | None
    author_name: str | None
    guesses: int
    games: int


def _reported() -> Subquery:
    unmatched_name = case((authors.c.player_id.is_(None), authors.c.name))
    imported = select(
        authors.c.league_id,
        authors.c.player_id,
        unmatched_name.label("name"),
        results.c.date,
        func.coalesce(results.c.guesses, LOSS).label("guesses"),
    ).join_from(authors, results)
    pasted = select(
        pastes.c.league_id,
        pastes.c.player_id,
        null(),
        pastes.c.date,
        func.coalesce(pastes.c.guesses, LOSS),
    )
    return union_all(imported, pasted).subquery()


_REPORTED = _reported()
_WORST = func.max(_REPORTED.c.guesses).label("guesses")
"""A member may have a result for one date under two names, or have pasted it too."""


def span(db: Connection, league_id: str) -> tuple[dt.date | None, dt.date | None]:
    query = select(func.min(_REPORTED.c.date), func.max(_REPORTED.c.date))
    first, last = db.execute(query.where(_REPORTED.c.league_id == league_id)).one()
    return first, last


def guesses_on(db: Connection, league_id: str, player_id: str, date: dt.date) -> int | None:
    query = select(_WORST).filter_by(league_id=league_id, player_id=player_id, date=date)
    guesses: int | None = db.scalar(query)
    return guesses


def tallies(db: Connection, league_id: str, since: dt.date, until: dt.date) -> list[Tally]:
    who = _REPORTED.c.player_id, _REPORTED.c.name
    within = _REPORTED.c.league_id == league_id, _REPORTED.c.date.between(since, until)
    days = select(*who, _WORST).where(*within).group_by(*who, _REPORTED.c.date).subquery()
    counts = select(days, func.count().label("games")).group_by(*days.c).subquery()
    query = select(counts.c.player_id, players.c.name, *counts.c["name", "guesses", "games"])
    named = query.outerjoin_from(counts, players, players.c.id == counts.c.player_id)
    return [Tally(*row) for row in db.execute(named)]


def of_player(db: Connection, player_id: str) -> list[tuple[str, dt.date, int]]:
    """Each league's id, the date and the guesses."""
    key = _REPORTED.c.league_id, _REPORTED.c.date
    query = select(*key, _WORST).where(_REPORTED.c.player_id == player_id)
    return [*db.execute(query.group_by(*key).order_by(*key))]
