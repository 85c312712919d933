"""Queries on the results that statistics and leaderboards are made of."""

import datetime as dt
from typing import NamedTuple

from sqlalchemy import Connection

from lunisol.store.statements import upsert
from lunisol.store.tables.games import results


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


def save(db: Connection, result: Result) -> None:
    insert = upsert(db, results)
    outcome = {name: insert.excluded[name] for name in ("finished", "won", "guesses", "score")}
    statement = insert.on_conflict_do_update(index_elements=results.primary_key, set_=outcome)
    db.execute(statement, result._asdict())
