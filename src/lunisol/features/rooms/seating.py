"""Coming into a room, under which name, and going out."""

from lunisol.app.work import Change, StaleError, Work
from lunisol.features.classes import class_of
from lunisol.features.players import Player, view_profile
from lunisol.features.rooms import names, playing
from lunisol.features.rooms.access import (
    as_host,
    as_viewer,
    hosts,
    is_member,
    lock_as_host,
    room_over,
)
from lunisol.features.rooms.codes import hash_address, no_such_code
from lunisol.features.rooms.names import Name
from lunisol.features.rooms.queries import games, rooms, seats
from lunisol.features.rooms.queries.rooms import Room
from lunisol.features.rooms.queries.seats import Seat
from lunisol.features.rooms.types import RoomPreview
from lunisol.rules.refusal import RefusedError

MOST_PLAYERS = 200


def preview(work: Work, player: Player, room_id: str) -> RoomPreview:
    """It refuses whom `join` would refuse, before they have thought of a name."""
    room, seat = _admit(work, player, room_id)
    seated = seat is not None and seat.presence == "here"
    own = None if room.generated_names else view_profile(work, player).name
    return RoomPreview(
        kind=room.kind,
        variant=room.variant,
        language=room.language,
        phase=room.phase(work.now),
        seated=room.id if seated else None,
        asks_name=not (seated or room.generated_names or (own and _belongs(work, player, room))),
        name=seat.name if seat else own,
    )


def join(work: Work, player: Player, room_id: str, typed: str | None, address: str) -> Change[None]:
    """Whoever is there already keeps their seat and their name."""
    room, seat = _admit(work, player, room_id)
    if seat and seat.presence == "here":
        return Change(None)
    wanted = _names_for(work, player, room, typed)

    def store(work: Work) -> None:
        rooms.touch(work.db, room_id)
        as_now, seat_now = _admit(work, player, room_id)
        if seat_now != seat or as_now.generated_names != room.generated_names:
            raise StaleError
        name = names.first_free(wanted, seats.name_keys(work.db, room_id))
        if seat:
            seats.change(work.db, seat, presence="here", name=name.text, name_key=name.key)
        else:
            number = seats.next_number(work.db, room.id)
            ranked = is_ranked(room, player.id, pupil=player.pupil)
            new = Seat(room.id, player.id, number, *name, ranked, hash_address(address))
            seats.add(work.db, [new])
        if as_now.is_running(work.now):
            playing.deal(work, as_now, as_now.round, [player.id])

    return Change(None, [store])


def is_ranked(room: Room, player_id: str, *, pupil: bool) -> bool:
    """Not a host who chose the words, nor a teacher among pupils."""
    return pupil if room.class_id else not (room.own_words and room.host_id == player_id)


def rename(
    work: Work, player: Player, room_id: str, number: int, typed: str | None
) -> Change[None]:
    room = as_host(work, player, room_id)
    seat = _numbered(work, room, number)
    if typed is None:
        wanted = [it for it in names.nicknames(work.dice, room.language) if it.key != seat.name_key]
    else:
        others = seats.name_keys(work.db, room_id) - {seat.name_key}
        wanted = [names.typed_name(work, typed, room.language, others)]

    def store(work: Work) -> None:
        rooms.touch(work.db, room_id)
        name = names.first_free(wanted, seats.name_keys(work.db, room_id) - {seat.name_key})
        seats.change(work.db, seat, name=name.text, name_key=name.key)

    return Change(None, [store])


def remove(work: Work, player: Player, room_id: str, number: int) -> None:
    """Their games go too, and they can't come back to this room."""
    room = lock_as_host(work, player, room_id)
    seat = _numbered(work, room, number)
    if seat.player_id == player.id:
        return leave(work, player, room_id)
    seats.change(work.db, seat, presence="removed")
    games.remove(work.db, room.key, seat.player_id)
    return playing.end_if_all_finished(work, room)


def leave(work: Work, player: Player, room_id: str) -> None:
    """Their games stay, so that coming back gives no second try. A final table stays as it is."""
    rooms.touch(work.db, room_id)
    room, _ = as_viewer(work, player, room_id)
    seat = seats.find(work.db, room.id, player.id)
    if seat and room.phase(work.now) != "over":
        seats.change(work.db, seat, presence="left")
        playing.end_if_all_finished(work, room)


def _admit(work: Work, player: Player, room_id: str) -> tuple[Room, Seat | None]:
    room = rooms.find(work.db, room_id)
    if room is None:
        raise no_such_code()
    seat = seats.find(work.db, room.id, player.id)
    if seat and seat.presence == "here":
        return room, seat
    _check_class(work, player, room)
    if seat and seat.presence == "removed":
        raise RefusedError("removed", "The host has removed you from this room.")
    if room.phase(work.now) == "over":
        raise room_over()
    if room.locked and not hosts(work, player, room):
        raise RefusedError("room_locked", "The host has locked this room.")
    if len(seats.name_keys(work.db, room.id)) >= MOST_PLAYERS:
        detail = f"This room is full: it takes {MOST_PLAYERS} players."
        raise RefusedError("room_full", detail, limit=MOST_PLAYERS)
    return room, seat


def _check_class(work: Work, player: Player, room: Room) -> None:
    if player.pupil and class_of(work, player).id != room.class_id:
        detail = "A pupil may join only their class's rooms."
        raise RefusedError("forbidden", detail, cause="not_your_class")
    if room.class_id and not (player.pupil or hosts(work, player, room)):
        detail = "This room is for one class. Sign in as its pupil first."
        raise RefusedError("forbidden", detail, cause="class_only")


def _belongs(work: Work, player: Player, room: Room) -> bool:
    return player.pupil or is_member(work, player, room)


def _names_for(work: Work, player: Player, room: Room, typed: str | None) -> list[Name]:
    if room.generated_names:
        return names.nicknames(work.dice, room.language)
    taken, own = seats.name_keys(work.db, room.id), view_profile(work, player).name
    if own and _belongs(work, player, room):
        return [names.own_name(own, taken)]
    if (wanted := own if typed is None else typed) is None:
        raise RefusedError("name_needed", "Choose a name first.")
    return [names.typed_name(work, wanted, room.language, taken)]


def _numbered(work: Work, room: Room, number: int) -> Seat:
    for seat in seats.present(work.db, room.id):
        if seat.number == number:
            return seat
    raise RefusedError("not_found", "Nobody in the room has this seat.", cause="no_such_seat")
