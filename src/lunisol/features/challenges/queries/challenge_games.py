"""Queries on the games played on challenges."""

from collections import Counter

from sqlalchemy import ColumnElement, Connection, and_, func, select

from lunisol.features.challenges.queries.challenges import Challenge
from lunisol.features.challenges.tables import challenges
from lunisol.features.daily.queries.outcomes import Outcome
from lunisol.features.leagues.queries.standings import Played
from lunisol.features.play.queries.games import RECORDS, GameRecord
from lunisol.features.play.tables import games
from lunisol.features.players.tables import players
from lunisol.rules.view import Status


def by_author(db: Connection, author_id: str, limit: int) -> list[Challenge]:
    """Newest first."""
    query = select(challenges).where(challenges.c.author_id == author_id)
    newest_first = query.order_by(challenges.c.created_at.desc(), challenges.c.id)
    return [Challenge(**row._asdict()) for row in db.execute(newest_first.limit(limit))]


def outcomes(db: Connection, challenge: Challenge) -> Counter[Outcome]:
    ending = games.c.status, games.c.guesses, games.c.score
    query = select(*ending, func.count()).where(_contenders(challenge)).group_by(*ending)
    counts: Counter[Outcome] = Counter()
    for status, guesses, score, count in db.execute(query):
        won = status == Status.WON
        counts[Outcome(status != Status.PLAYING, guesses * won, score * won)] += count
    return counts


def best(db: Connection, challenge: Challenge, limit: int) -> list[Played]:
    query = RECORDS.add_columns(players.c.name).join(players).where(_contenders(challenge))
    order = games.c.status == Status.PLAYING.value, games.c.score.desc(), games.c.id
    rows = db.execute(query.order_by(*order).limit(limit))
    return [Played(row.name, row.status != Status.PLAYING, GameRecord(*row[:-1])) for row in rows]


def _contenders(challenge: Challenge) -> ColumnElement[bool]:
    """The author is named as well, since a merge can hand them a ranked game of their own word."""
    not_the_author = games.c.player_id != (challenge.author_id or "")
    return and_(games.c.puzzle == challenge.key, games.c.turn > 0, games.c.ranked, not_the_author)
