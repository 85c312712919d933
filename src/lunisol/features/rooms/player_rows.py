"""What becomes of a player's seats, and of the rooms that they host."""

import datetime as dt
from dataclasses import dataclass

from sqlalchemy import ColumnElement, exists

from lunisol.app.work import Work
from lunisol.features.players import Player, PlayerRows, Section, players
from lunisol.features.rooms import playing, tables
from lunisol.features.rooms.queries import deals, rooms, seats
from lunisol.features.rooms.queries.rooms import Room


@dataclass(frozen=True)
class ExportedRoom:
    """`name`, `score` and `solved` are null for a host who did not play."""

    id: str
    variant: str
    language: str
    started_at: dt.datetime | None
    host: bool
    name: str | None
    score: int | None
    solved: int | None


def _merge(work: Work, guest_id: str, account_id: str) -> None:
    """Where both have a seat the account's stays, with the games that `play` has given it."""
    for room in _lock_rooms_of(work, guest_id):
        guests, own = (seats.find(work.db, room.id, it) for it in (guest_id, account_id))
        if room.host_id == guest_id:
            rooms.change(work.db, room.id, host_id=account_id)
        if guests and own:
            seats.remove(work.db, guests)
        elif guests:
            seats.change(work.db, guests, player_id=account_id)
            own = guests._replace(player_id=account_id)
        if own and room.own_words and room.host_id in (guest_id, account_id):
            seats.change(work.db, own, ranked=False)
        if not room.purged:
            seats.recount(work.db, room, account_id)
        playing.end_if_all_finished(work, room)


def _delete(work: Work, player_id: str) -> None:
    """A host's rooms end, and lose the words that nobody has played. Others keep their results."""
    for room in _lock_rooms_of(work, player_id):
        if seat := seats.find(work.db, room.id, player_id):
            seats.remove(work.db, seat)
        if room.host_id == player_id:
            playing.end_room(work, room)
            reached = max([room.round, *(it.round for it in seats.present(work.db, room.id))])
            deals.remove(work.db, room.id, after=reached)
        else:
            playing.end_if_all_finished(work, room)


def _export(work: Work, player: Player) -> list[ExportedRoom]:
    """No code and no word. Their games are with the others."""
    own = {it.room_id: it for it in seats.of_player(work.db, player.id)}
    exported = []
    for room in _rooms_of(work, player.id):
        seat = own.get(room.id)
        outcome = (seat.name, seat.score, seat.solved) if seat else (None, None, None)
        facts = room.id, room.variant, room.language, room.starts_at
        exported.append(ExportedRoom(*facts, room.host_id == player.id, *outcome))
    return exported


def _rooms_of(work: Work, player_id: str) -> list[Room]:
    return rooms.newest_first(work.db, rooms.involving(player_id))


def _lock_rooms_of(work: Work, player_id: str) -> list[Room]:
    return [room for it in _rooms_of(work, player_id) if (room := rooms.lock(work.db, it.id))]


def _belongings(since: dt.datetime) -> ColumnElement[bool]:
    hosting = exists().where(
        tables.rooms.c.host_id == players.c.id, tables.rooms.c.over_at >= since
    )
    return hosting | exists().where(tables.seats.c.player_id == players.c.id)


PLAYER_ROWS = PlayerRows(
    tables=(tables.rooms, tables.seats),
    merge=_merge,
    delete=_delete,
    export=Section("rooms", ExportedRoom, _export),
    belongings=_belongings,
)
