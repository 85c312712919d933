"""Queries on the results that count in a league, which is small enough to add up when asked."""

import datetime as dt
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, case, func, or_, select

from lunisol.features.daily.queries.deals import Puzzle
from lunisol.features.daily.tables import deals, results
from lunisol.features.leagues.tables import fixtures, leagues, members
from lunisol.features.play.queries.games import RECORDS, GameRecord
from lunisol.features.play.tables import games
from lunisol.features.players.tables import players


class Scope(NamedTuple):
    """Some dates of a league, and perhaps only one of its variants or languages."""

    league_id: str
    first: dt.date
    last: dt.date
    variant: str | None = None
    language: str | None = None


class Standing(NamedTuple):
    id: str
    name: str | None
    score: int = 0
    played: int = 0
    won: int = 0
    unfinished: int = 0


class Entry(NamedTuple):
    date: dt.date
    variant: str
    language: str
    player_id: str
    name: str | None
    finished: bool
    won: bool
    guesses: int
    score: int


class Played(NamedTuple):
    """`in_time` is false for a game that had not ended when its date closed."""

    name: str | None
    in_time: bool
    record: GameRecord


_COUNTED = (
    members.join(players)
    .join(fixtures, fixtures.c.league_id == members.c.league_id)
    .join(
        results,
        and_(
            results.c.player_id == members.c.player_id,
            results.c.league
            == case((fixtures.c.list_id.is_(None), ""), else_=fixtures.c.league_id),
            results.c.variant == fixtures.c.variant,
            results.c.language == fixtures.c.language,
        ),
    )
)


def totals(db: Connection, scope: Scope) -> list[Standing]:
    """Of those who played, in no order."""
    count = func.count()
    sums = func.sum(results.c.score), count, count.filter(results.c.won)
    query = select(players.c.id, players.c.name, *sums, count.filter(~results.c.finished))
    query = query.select_from(_COUNTED).where(_within(scope), results.c.ranked)
    return [Standing(*row) for row in db.execute(query.group_by(players.c.id, players.c.name))]


def entries(db: Connection, scope: Scope) -> list[Entry]:
    """One for each game, by date, the best first."""
    columns = (players.c.name if name == "name" else results.c[name] for name in Entry._fields)
    query = select(*columns).select_from(_COUNTED).where(_within(scope), results.c.ranked)
    order = results.c.date, results.c.variant, results.c.language, results.c.score.desc()
    return [Entry(*row) for row in db.execute(query.order_by(*order, results.c.game_id))]


def games_of(db: Connection, scope: Scope) -> list[Played]:
    """Unranked ones too."""
    with_games = _COUNTED.join(games, games.c.id == results.c.game_id)
    query = RECORDS.add_columns(players.c.name, results.c.finished).select_from(with_games)
    rows = db.execute(query.where(_within(scope)).order_by(games.c.id))
    return [Played(row.name, row.finished, GameRecord(*row[:-2])) for row in rows]


def last_begun(db: Connection, league_id: str, since: dt.date) -> dt.date | None:
    """The latest date, from `since` on, that a member has played or that has been dealt."""
    scope = Scope(league_id, since, dt.date.max)
    played = select(func.max(results.c.date)).select_from(_COUNTED).where(_within(scope))
    dealt = select(func.max(deals.c.date)).where(deals.c.league == league_id, deals.c.date >= since)
    return max(filter(None, [db.scalar(played), db.scalar(dealt)]), default=None)


def leagues_counting(db: Connection, player_id: str, puzzle: Puzzle) -> list[tuple[str, str]]:
    """The id and title of each of the player's leagues in which the puzzle counts."""
    own_words = fixtures.c.list_id.is_not(None)
    query = select(leagues.c.id, leagues.c.title).join(members).join(fixtures)
    query = query.where(
        members.c.player_id == player_id,
        members.c.until.is_(None),
        fixtures.c.variant == puzzle.variant,
        fixtures.c.language == puzzle.language,
        fixtures.c.since <= puzzle.date,
        fixtures.c.until >= puzzle.date,
        own_words & (leagues.c.id == puzzle.league) if puzzle.league else ~own_words,
    )
    return [(row.id, row.title) for row in db.execute(query.order_by(members.c.joined_at))]


def _within(scope: Scope) -> ColumnElement[bool]:
    # One lower and one upper bound, so that either engine reads just that stretch of the index.
    since = case((members.c.since > fixtures.c.since, members.c.since), else_=fixtures.c.since)
    first = case((since > scope.first, since), else_=scope.first)
    last = case((fixtures.c.until < scope.last, fixtures.c.until), else_=scope.last)
    conditions = [
        members.c.league_id == scope.league_id,
        fixtures.c.since <= scope.last,
        fixtures.c.until >= scope.first,
        results.c.date.between(first, last),
        or_(members.c.until.is_(None), results.c.date <= members.c.until),
    ]
    if scope.variant:
        conditions.append(fixtures.c.variant == scope.variant)
    if scope.language:
        conditions.append(fixtures.c.language == scope.language)
    return and_(*conditions)
