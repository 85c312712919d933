"""Queries on the results that members paste."""

import datetime as dt

from sqlalchemy import Connection, select

from lunisol.db.statements import insert_if_new, upsert
from lunisol.features.history.tables import pastes, pasting


def is_allowed(db: Connection, league_id: str) -> bool:
    return db.execute(select(pasting).filter_by(league_id=league_id)).first() is not None


def allow(db: Connection, league_id: str, allowed: bool) -> None:
    if allowed:
        insert_if_new(db, pasting, {"league_id": league_id})
    else:
        db.execute(pasting.delete().filter_by(league_id=league_id))


def put(db: Connection, league_id: str, player_id: str, date: dt.date, guesses: int | None) -> None:
    statement = upsert(db, pastes).on_conflict_do_update(
        index_elements=pastes.primary_key, set_={"guesses": guesses}
    )
    key = {"league_id": league_id, "player_id": player_id, "date": date}
    db.execute(statement, key | {"guesses": guesses})


def remove_all(db: Connection, league_id: str, player_id: str) -> None:
    db.execute(pastes.delete().filter_by(league_id=league_id, player_id=player_id))
