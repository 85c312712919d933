"""Queries on pupils' games. Each reads only those of the assignments that it names."""

import datetime as dt
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from lunisol.features.play import decode_moves, games
from lunisol.rules.view import Status

_WON = games.c.status == Status.WON.value


class Attempt(NamedTuple):
    """One game. With a `status` of None, its time ran out before the pupil made a move."""

    pupil: str
    round: int
    word: str
    status: Status | None
    guesses: list[str]


def of_assignment(db: Connection, key: str, pupil_id: str | None = None) -> list[Attempt]:
    """Each pupil's in the order they were played."""
    timed_out = games.c.ended_at == games.c.deadline
    query = select(
        games.c.player_id, games.c.round, games.c.secrets, games.c.status, games.c.moves, timed_out
    )
    query = query.where(games.c.contest == key).order_by(games.c.player_id, games.c.round)
    if pupil_id:
        query = query.where(games.c.player_id == pupil_id)
    attempts = []
    for pupil, number, word, status, moves, late in db.execute(query).all():
        guesses = [move.word for move in decode_moves(moves) if move.word]
        outcome = None if late and not guesses else Status(status)
        attempts.append(Attempt(pupil, number, word, outcome, guesses))
    return attempts


def found_words(db: Connection, key: str, pupil_id: str) -> set[str]:
    query = select(games.c.secrets).where(games.c.contest == key, _WON)
    return set(db.scalars(query.where(games.c.player_id == pupil_id)))


def found_by_pupil(db: Connection, key: str, words: Collection[str]) -> Counter[str]:
    """How many of these words each has found. A found word never comes back."""
    query = select(games.c.player_id, func.count()).where(games.c.contest == key, _WON)
    query = query.where(games.c.secrets.in_(words)).group_by(games.c.player_id)
    return Counter(dict(db.execute(query).all()))


def wins_by_key(db: Connection, pupil_id: str, keys: Collection[str]) -> Counter[str]:
    query = select(games.c.contest, func.count()).where(games.c.contest.in_(keys), _WON)
    query = query.where(games.c.player_id == pupil_id).group_by(games.c.contest)
    return Counter(dict(db.execute(query).all()))


def move_deadline(db: Connection, key: str, deadline: dt.datetime | None) -> None:
    unfinished = games.update().where(games.c.contest == key, games.c.ended_at.is_(None))
    db.execute(unfinished.values(deadline=deadline))


def remove(db: Connection, key: str) -> None:
    db.execute(games.delete().where(games.c.contest == key))
