"""Queries on the results that statistics and leaderboards are made of."""

import datetime as dt
from typing import NamedTuple

from sqlalchemy import Connection, and_, bindparam, select

from lunisol.db.prepared import Prepared
from lunisol.features.daily.tables import results
from lunisol.features.players.tables import players


class Result(NamedTuple):
    player_id: str
    league: str
    variant: str
    language: str
    date: dt.date
    game_id: str
    ranked: bool
    finished: bool
    won: bool
    guesses: int
    score: int


class Entrant(NamedTuple):
    """`listed` says whether they are on the leaderboards, for which they also need a name."""

    listed: bool
    earlier: Result | None = None


_KEY = ("player_id", "league", "variant", "language", "date")
_OUTCOME = ("finished", "won", "guesses", "score")
_SAME_KEY = and_(*(results.c[name] == bindparam(f"its_{name}") for name in _KEY))
_UPDATE = Prepared(results.update().where(_SAME_KEY))
_INSERT = Prepared(results.insert())
_LOCK = (
    select(players.c.listed & players.c.name.is_not(None))
    .where(players.c.id == bindparam("its_player_id"))
    .with_for_update(key_share=True, of=players)
)
_LOCK_WITH_EARLIER = Prepared(
    _LOCK.add_columns(results).select_from(players.outerjoin(results, _SAME_KEY))
)


def lock_player(db: Connection, player_id: str) -> Entrant | None:
    """Make this the only transaction that changes the player's totals. None if they are gone."""
    row = db.execute(_LOCK, {"its_player_id": player_id}).first()
    return Entrant(bool(row[0])) if row else None


def save(db: Connection, result: Result) -> Entrant | None:
    """Lock the player, store the result, and return what it replaced. None if they are gone."""
    key = {f"its_{name}": getattr(result, name) for name in _KEY}
    row = _LOCK_WITH_EARLIER.first(db, key)
    if row is None:
        return None
    listed, earlier = bool(row[0]), Result(*row[1:])
    if not earlier.game_id:
        _INSERT.run(db, result._asdict())
        return Entrant(listed)
    _UPDATE.run(db, key | {name: getattr(result, name) for name in _OUTCOME})
    return Entrant(listed, earlier)


def of_player(db: Connection, player_id: str) -> list[Result]:
    query = select(results).where(results.c.player_id == player_id)
    return [Result(*row) for row in db.execute(query)]
