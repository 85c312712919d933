"""Queries for one player's statistics. Each reads that player's rows only, by an index."""

import datetime as dt
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, and_, func, select

from lunisol.db.statements import insert_if_new
from lunisol.features.daily.tables import results
from lunisol.features.play.tables import games
from lunisol.features.stats.tables import imported_stats
from lunisol.rules.variant import Mode
from lunisol.rules.view import Status


class Series(NamedTuple):
    """One player's games of one kind, leaving out those on a league's own words."""

    player_id: str
    variant: str
    language: str


class DailyResult(NamedTuple):
    date: dt.date
    game_id: str
    finished: bool
    won: bool
    guesses: int
    score: int


class PracticeResult(NamedTuple):
    """`times` finished games were of this size and ended this way."""

    boards: int
    length: int
    won: bool
    guesses: int
    score: int
    times: int


class ImportRecord(NamedTuple):
    player_id: str
    variant: str
    language: str
    played: int
    won: int
    streak: int
    best_streak: int
    guesses: str
    until: dt.date


def daily_results(
    db: Connection, series: Series, since: dt.date = dt.date.min, until: dt.date = dt.date.max
) -> list[DailyResult]:
    """Oldest first."""
    query = select(*(results.c[name] for name in DailyResult._fields)).where(
        _of(results, series), results.c.league == "", results.c.date.between(since, until)
    )
    return [DailyResult(*row) for row in db.execute(query.order_by(results.c.date))]


def practice_results(db: Connection, series: Series) -> list[PracticeResult]:
    letters = func.char_length(func.replace(games.c.secrets, " ", ""))
    boards = func.char_length(games.c.secrets) - letters + 1
    each = (
        select(boards, letters // boards, games.c.status == Status.WON.value)
        .add_columns(games.c.guesses, games.c.score)
        .where(_of(games, series), games.c.league == "", games.c.mode == Mode.PRACTICE.value)
        .where(games.c.status != Status.PLAYING.value)
        .subquery()
    )
    return [
        PracticeResult(*row) for row in db.execute(select(each, func.count()).group_by(*each.c))
    ]


def add_import(db: Connection, record: ImportRecord) -> bool:
    """False if the series already has one."""
    return insert_if_new(db, imported_stats, record._asdict())


def find_import(db: Connection, series: Series) -> ImportRecord | None:
    row = db.execute(select(imported_stats).where(_of(imported_stats, series))).first()
    return ImportRecord(**row._asdict()) if row else None


def series_played(db: Connection, player_id: str) -> list[Series]:
    """Those with a move or an import."""
    played = select(games.c.variant, games.c.language).where(
        games.c.player_id == player_id, games.c.turn > 0
    )
    imported = select(imported_stats.c.variant, imported_stats.c.language).where(
        imported_stats.c.player_id == player_id
    )
    return sorted(Series(player_id, *row) for row in db.execute(played.union(imported)))


def _of(table: Table, series: Series) -> ColumnElement[bool]:
    return and_(*(table.c[name] == value for name, value in series._asdict().items()))
