"""Queries on the games of a room."""

import datetime as dt

from sqlalchemy import Connection

from lunisol.features.play import RECORDS, GameRecord, games
from lunisol.features.rooms.queries.rooms import Room


def of_room(db: Connection, key: str) -> list[GameRecord]:
    query = RECORDS.where(games.c.contest == key).order_by(games.c.round)
    return [GameRecord(*row) for row in db.execute(query)]


def move_deadline(db: Connection, room: Room, deadline: dt.datetime) -> None:
    """Of the running round's unfinished games."""
    unfinished = games.update().filter_by(contest=room.key, deadline=room.ends_at, ended_at=None)
    db.execute(unfinished.values(deadline=deadline))


def remove(db: Connection, key: str, player_id: str | None = None) -> None:
    every = games.delete().filter_by(contest=key)
    db.execute(every.filter_by(player_id=player_id) if player_id else every)
