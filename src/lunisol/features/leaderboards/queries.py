"""Leaderboards: each listed player's totals, and how many players have each score.

A rank is then a sum over scores, of which there are few, and not a count of players.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, func, select, tuple_

from lunisol.db.statements import accumulating, add_counts
from lunisol.features.leaderboards.tables import score_counts, totals
from lunisol.features.players import players


class Total(NamedTuple):
    score: int = 0
    played: int = 0
    won: int = 0


class PlayerTotal(NamedTuple):
    player_id: str
    name: str
    score: int
    played: int
    won: int


_TOTALS = select(
    totals.c.player_id, players.c.name, totals.c.score, totals.c.played, totals.c.won
).join_from(totals, players)


def add(db: Connection, player_id: str, gains: Mapping[str, Total]) -> None:
    """Add to a player's totals, by leaderboard. The caller holds the player's lock."""
    if not gains:
        return
    rows = [
        {"player_id": player_id, "leaderboard": it, **gain._asdict()} for it, gain in gains.items()
    ]
    statement = accumulating(db.dialect.name, totals)
    moves: Counter[tuple[object, ...]] = Counter()
    for leaderboard, score, played in db.execute(
        statement.returning(totals.c.leaderboard, totals.c.score, totals.c.played), rows
    ):
        moves[leaderboard, score] += 1
        if played > gains[leaderboard].played:  # The player was on this leaderboard before.
            moves[leaderboard, score - gains[leaderboard].score] -= 1
    add_counts(db, score_counts, moves)


def withdraw(db: Connection, player_id: str) -> None:
    """Take a player off every leaderboard. The caller holds the player's lock."""
    removal = totals.delete().where(totals.c.player_id == player_id)
    gone = db.execute(removal.returning(totals.c.leaderboard, totals.c.score))
    add_counts(db, score_counts, {tuple(row): -1 for row in gone})


def page(
    db: Connection, leaderboard: str, after: tuple[int, str] | None, limit: int
) -> list[PlayerTotal]:
    """Best first, from just past the given score and player."""
    query = _TOTALS.where(totals.c.leaderboard == leaderboard)
    if after:
        query = query.where(tuple_(totals.c.score, totals.c.player_id) < after)
    best_first = query.order_by(totals.c.score.desc(), totals.c.player_id.desc())
    return [PlayerTotal(*row) for row in db.execute(best_first.limit(limit))]


def total_of(db: Connection, leaderboard: str, player_id: str) -> PlayerTotal | None:
    row = db.execute(
        _TOTALS.where(totals.c.leaderboard == leaderboard, totals.c.player_id == player_id)
    ).first()
    return PlayerTotal(*row) if row else None


def players_above(db: Connection, leaderboard: str, scores: Sequence[int]) -> list[int]:
    """For each score, how many players have a better one."""
    counts = (func.sum(score_counts.c.players).filter(score_counts.c.score > it) for it in scores)
    row = db.execute(select(*counts).where(score_counts.c.leaderboard == leaderboard)).one()
    return [count or 0 for count in row]
