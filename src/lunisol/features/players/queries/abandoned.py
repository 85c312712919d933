"""Finding and deleting what nobody is coming back for."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, and_, exists, or_, select

from lunisol.features.challenges.tables import challenges
from lunisol.features.daily.tables import results
from lunisol.features.leagues.queries.members import in_a_league
from lunisol.features.play.tables import games
from lunisol.features.players.tables import devices, players
from lunisol.features.stats.tables import imported_stats
from lunisol.rules.view import Status


class Litter(NamedTuple):
    table: Table
    condition: ColumnElement[bool]


def practice_games(unfinished_by: datetime, finished_by: datetime, keep: Sequence[str]) -> Litter:
    """Practice games last touched before these times, but for finished ones of `keep` variants."""
    unfinished = and_(games.c.status == Status.PLAYING, games.c.updated_at < unfinished_by)
    old = and_(games.c.updated_at < finished_by, games.c.variant.not_in(keep))
    return Litter(games, and_(games.c.puzzle.is_(None), or_(unfinished, old)))


def guests(last_seen_by: datetime) -> Litter:
    """Nameless players, long unseen, who have nothing that they or others would miss."""
    finished_puzzle = and_(games.c.puzzle.is_not(None), games.c.status != Status.PLAYING)
    worth_keeping = or_(finished_puzzle, games.c.updated_at >= last_seen_by)
    return Litter(
        players,
        and_(
            players.c.name.is_(None),
            players.c.created_at < last_seen_by,
            ~exists().where(devices.c.player_id == players.c.id, devices.c.seen_at >= last_seen_by),
            ~exists().where(results.c.player_id == players.c.id),
            ~exists().where(games.c.player_id == players.c.id, worth_keeping),
            ~exists().where(imported_stats.c.player_id == players.c.id),
            ~exists().where(challenges.c.author_id == players.c.id),
            ~in_a_league(),
        ),
    )


def find(db: Connection, litter: Litter, after_id: str, limit: int) -> list[str]:
    ids = litter.table.c.id
    query = select(ids).where(ids > after_id, litter.condition).order_by(ids).limit(limit)
    return list(db.scalars(query))


def delete(db: Connection, litter: Litter, ids: Sequence[str]) -> int:
    """Checks the condition again, since the player may have come back meanwhile."""
    statement = litter.table.delete().where(litter.table.c.id.in_(ids), litter.condition)
    return db.execute(statement).rowcount
