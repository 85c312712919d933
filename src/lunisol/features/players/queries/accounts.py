"""Queries on names and passwords."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, exists, func, select
from sqlalchemy.exc import IntegrityError

from lunisol.features.challenges.tables import challenges
from lunisol.features.play.tables import games
from lunisol.features.players.tables import devices, players


class Account(NamedTuple):
    """A row of `players`. It holds the password's hash, so it never leaves the service."""

    id: str
    created_at: datetime
    name: str | None
    password_hash: str | None
    listed: bool


class Name(NamedTuple):
    """No two players share a `folded` or a `skeleton`."""

    text: str
    folded: str
    skeleton: str


class RosterRow(NamedTuple):
    id: str
    name: str | None
    has_password: bool
    listed: bool
    games: int
    seen_at: datetime | None


_ACCOUNTS = select(*(players.c[name] for name in Account._fields))


def find(db: Connection, player_id: str) -> Account | None:
    return _first(db, players.c.id == player_id)


def by_name(db: Connection, folded: str) -> Account | None:
    return _first(db, players.c.name_folded == folded)


def lock(db: Connection, *player_ids: str) -> dict[str, Account]:
    """Those that exist. Until the transaction ends, no other can change them or add to them."""
    query = _ACCOUNTS.where(players.c.id.in_(player_ids)).order_by(players.c.id)
    return {row.id: Account(*row) for row in db.execute(query.with_for_update())}


def set_name(db: Connection, player_id: str, name: Name) -> bool:
    """False if another player has this name or one like it."""
    try:
        with db.begin_nested():
            _set(db, player_id, name=name.text, name_folded=name.folded, name_key=name.skeleton)
    except IntegrityError:
        return False
    return True


def set_listed(db: Connection, player_id: str, listed: bool) -> None:
    _set(db, player_id, listed=listed)


def set_password(db: Connection, player_id: str, password_hash: str) -> None:
    _set(db, player_id, password_hash=password_hash)


def games_played(db: Connection, player_id: str) -> int:
    return db.execute(select(func.count()).where(_played_by(player_id))).scalar_one()


def challenges_set(db: Connection, player_id: str) -> list[str]:
    """Their ids, oldest first."""
    query = select(challenges.c.id).where(challenges.c.author_id == player_id)
    return list(db.scalars(query.order_by(challenges.c.created_at, challenges.c.id)))


def remove(db: Connection, player_id: str) -> None:
    """With all that is theirs. A challenge that others have opened stays, without its clue."""
    authored = challenges.c.author_id == player_id
    opened = exists().where(games.c.puzzle == "challenge/" + challenges.c.id)
    db.execute(games.delete().where(games.c.player_id == player_id))
    db.execute(challenges.delete().where(authored, ~opened))
    db.execute(challenges.update().where(authored).values(clue=None))
    db.execute(players.delete().where(players.c.id == player_id))


def roster(db: Connection, *, with_guests: bool) -> list[RosterRow]:
    """In order of name, with the nameless last."""
    played = select(func.count()).where(_played_by(players.c.id)).scalar_subquery()
    seen = select(func.max(devices.c.seen_at)).where(devices.c.player_id == players.c.id)
    query = select(
        players.c.id,
        players.c.name,
        players.c.password_hash.is_not(None),
        players.c.listed,
        played,
        seen.scalar_subquery(),
    ).order_by(players.c.name_folded.nulls_last(), players.c.created_at)
    if not with_guests:
        query = query.where(players.c.name.is_not(None))
    return [RosterRow(*row) for row in db.execute(query)]


def _played_by(player_id: str | ColumnElement[str]) -> ColumnElement[bool]:
    return (games.c.player_id == player_id) & (games.c.turn > 0)


def _first(db: Connection, condition: ColumnElement[bool]) -> Account | None:
    row = db.execute(_ACCOUNTS.where(condition)).first()
    return Account(*row) if row else None


def _set(db: Connection, player_id: str, **values: object) -> None:
    db.execute(players.update().where(players.c.id == player_id).values(values))
