"""Who may see a room, and who may run it."""

from typing import NamedTuple

from lunisol.app.work import Work
from lunisol.features.classes import classes_taught
from lunisol.features.leagues import leagues_of
from lunisol.features.players import Player
from lunisol.features.rooms.queries import rooms, seats
from lunisol.features.rooms.queries.rooms import Room
from lunisol.rules.refusal import RefusedError


class Viewer(NamedTuple):
    player_id: str
    hosts: bool


def as_viewer(work: Work, player: Player, room_id: str) -> tuple[Room, Viewer]:
    """To anyone who neither runs a room nor sits in it, it is as absent as one that never was."""
    room = rooms.find(work.db, room_id)
    if room and hosts(work, player, room):
        return room, Viewer(player.id, hosts=True)
    if room and is_seated(work, player, room):
        return room, Viewer(player.id, hosts=False)
    raise no_such_room()


def as_host(work: Work, player: Player, room_id: str) -> Room:
    room, viewer = as_viewer(work, player, room_id)
    if not viewer.hosts:
        raise not_host()
    return room


def lock_as_host(work: Work, player: Player, room_id: str) -> Room:
    """As `as_host`, and other changes to the room wait until this transaction ends."""
    rooms.touch(work.db, room_id)
    return as_host(work, player, room_id)


def hosts(work: Work, player: Player, room: Room) -> bool:
    """A class's room is run by whoever teaches the class now."""
    if room.class_id:
        return bool(classes_taught(work.db, player.id, room.class_id))
    return room.host_id == player.id


def is_seated(work: Work, player: Player, room: Room) -> bool:
    seat = seats.find(work.db, room.id, player.id)
    return seat is not None and seat.presence == "here"


def is_member(work: Work, player: Player, room: Room) -> bool:
    """Of the room's league."""
    return bool(room.league_id and leagues_of(work.db, player.id, room.league_id))


def no_such_room() -> RefusedError:
    return RefusedError("not_found", "You are in no room with this id.", cause="no_such_room")


def not_host() -> RefusedError:
    return RefusedError("forbidden", "Only the room's host may do this.", cause="not_host")


def room_over() -> RefusedError:
    return RefusedError("room_over", "This room is over.")
