"""Queries on who teaches a class."""

from datetime import datetime

from sqlalchemy import Connection, select

from lunisol.db.statements import insert_if_new
from lunisol.features.classes.tables import teachers
from lunisol.features.players import players


def add(db: Connection, class_id: str, player_id: str, now: datetime) -> None:
    insert_if_new(db, teachers, {"class_id": class_id, "player_id": player_id, "joined_at": now})


def names(db: Connection, class_id: str) -> dict[str, str]:
    """By id, in order of joining."""
    query = select(players.c.id, players.c.name).join_from(teachers, players)
    query = query.where(teachers.c.class_id == class_id)
    return {it.id: it.name for it in db.execute(query.order_by(teachers.c.joined_at, players.c.id))}


def remove(db: Connection, class_id: str, player_id: str) -> bool:
    statement = teachers.delete().filter_by(class_id=class_id, player_id=player_id)
    return db.execute(statement).rowcount > 0
