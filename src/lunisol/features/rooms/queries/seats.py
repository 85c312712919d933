"""Queries on who is in a room, and how far they are."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sqlalchemy import BigInteger, Connection, bindparam, exists, func, select, type_coerce

from lunisol.db.prepared import Prepared
from lunisol.features.play import games
from lunisol.features.rooms.queries.rooms import Room
from lunisol.features.rooms.tables import seats
from lunisol.rules.view import Status

Presence = Literal["here", "left", "removed"]


class Seat(NamedTuple):
    room_id: str
    player_id: str
    number: int
    name: str
    name_key: str
    ranked: bool
    address_hash: str
    presence: Presence = "here"
    revision: int = 0
    round: int = 0
    score: int = 0
    solved: int = 0
    guesses: int = 0
    milliseconds: int = 0


class Progress(NamedTuple):
    """A seat with its latest game, if any. It holds the secrets, so it never leaves the service."""

    player_id: str
    number: int
    name: str
    ranked: bool
    round: int
    score: int
    solved: int
    guesses: int
    milliseconds: int
    game_id: str | None
    game_status: str | None
    game_score: int | None
    secrets: str | None
    moves: str | None


HERE = seats.c.presence == "here"

_SEATS = select(*seats.c[Seat._fields])
_THEIR_GAMES = (games.c.contest == bindparam("key")) & (games.c.player_id == seats.c.player_id)
_PROGRESS = Prepared(
    select(*seats.c[Progress._fields[:9]], *games.c["id", "status", "score", "secrets", "moves"])
    .outerjoin_from(seats, games, _THEIR_GAMES & (games.c.round == seats.c.round))
    .where(seats.c.room_id == bindparam("room"), HERE, seats.c.revision > bindparam("after"))
    .order_by(seats.c.number)
)
_WON = _THEIR_GAMES & (games.c.status == Status.WON.value)
_TAKEN = type_coerce(games.c.ended_at, BigInteger) - type_coerce(games.c.started_at, BigInteger)
_COUNTED = {
    "round": select(func.coalesce(func.max(games.c.round), 0)).where(_THEIR_GAMES),
    "score": select(func.coalesce(func.sum(games.c.score), 0)).where(_WON),
    "solved": select(func.count()).where(_WON),
    "guesses": select(func.coalesce(func.sum(games.c.guesses), 0)).where(_WON),
    "milliseconds": select(func.coalesce(func.sum(_TAKEN), 0)).where(_WON),
}
_RECOUNT = Prepared(
    seats.update()
    .filter_by(room_id=bindparam("room"), player_id=bindparam("player"))
    .values({name: query.scalar_subquery() for name, query in _COUNTED.items()})
)
_ANY_HERE = exists().where(seats.c.room_id == bindparam("room"), HERE)
_UNFINISHED = _THEIR_GAMES, games.c.round == seats.c.round, games.c.ended_at.is_(None)
_ALL_FINISHED = Prepared(select(_ANY_HERE & ~_ANY_HERE.where(*_UNFINISHED)))


def add(db: Connection, new: Sequence[Seat]) -> None:
    if new:
        db.execute(seats.insert(), [it._asdict() for it in new])


def find(db: Connection, room_id: str, player_id: str) -> Seat | None:
    row = db.execute(_SEATS.filter_by(room_id=room_id, player_id=player_id)).first()
    return Seat(*row) if row else None


def present(db: Connection, room_id: str) -> list[Seat]:
    """In order of arrival."""
    query = _SEATS.where(seats.c.room_id == room_id, HERE).order_by(seats.c.number)
    return [Seat(*row) for row in db.execute(query)]


def name_keys(db: Connection, room_id: str) -> set[str]:
    """One for each who is present."""
    return set(db.scalars(select(seats.c.name_key).where(seats.c.room_id == room_id, HERE)).all())


def of_player(db: Connection, player_id: str) -> list[Seat]:
    query = _SEATS.filter_by(player_id=player_id).order_by(seats.c.room_id)
    return [Seat(*row) for row in db.execute(query)]


def next_number(db: Connection, room_id: str) -> int:
    return (db.scalar(select(func.max(seats.c.number)).filter_by(room_id=room_id)) or 0) + 1


def any_from(db: Connection, room_id: str, address_hash: str) -> bool:
    query = select(seats.c.number).filter_by(room_id=room_id, address_hash=address_hash)
    return db.execute(query.limit(1)).first() is not None


def progress(db: Connection, room: Room, *, moved_after: int = -1) -> list[Progress]:
    """Of those present, in order of arrival; or only of those who moved after a revision."""
    rows = _PROGRESS.all(db, {"room": room.id, "key": room.key, "after": moved_after})
    return [Progress(*row) for row in rows]


def all_finished(db: Connection, room: Room) -> bool:
    """False in an empty room, which waits for latecomers."""
    row = _ALL_FINISHED.first(db, {"room": room.id, "key": room.key})
    return bool(row and row[0])


def recount(db: Connection, room: Room, player_id: str) -> None:
    """Bring a seat up to date with its player's games."""
    _RECOUNT.run(db, {"room": room.id, "key": room.key, "player": player_id})


def change(db: Connection, seat: Seat, **values: object) -> None:
    own = seats.update().filter_by(room_id=seat.room_id, player_id=seat.player_id)
    db.execute(own.values(values))


def forget_addresses(db: Connection, room_id: str) -> None:
    db.execute(seats.update().filter_by(room_id=room_id).values(address_hash=""))


def remove(db: Connection, seat: Seat) -> None:
    db.execute(seats.delete().filter_by(room_id=seat.room_id, player_id=seat.player_id))
