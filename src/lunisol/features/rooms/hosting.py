"""What the host does with a room and its clock. A second tap changes nothing, but adds time."""

from datetime import timedelta

from lunisol.app.work import Change, Work
from lunisol.features.players import Player
from lunisol.features.rooms import playing
from lunisol.features.rooms.access import as_host, as_viewer, lock_as_host, not_host, room_over
from lunisol.features.rooms.names import nicknames
from lunisol.features.rooms.purge import remove_room
from lunisol.features.rooms.queries import rooms, seats
from lunisol.features.rooms.types import LONGEST_SECONDS, RoomChange
from lunisol.rules.refusal import RefusedError

# Any later, and a view could show the answer before the added time was stored.
_LAST_MOMENT = timedelta(seconds=0.5)


def start(work: Work, player: Player, room_id: str, round: int | None) -> None:
    rooms.touch(work.db, room_id)
    room, viewer = as_viewer(work, player, room_id)
    free_from = playing.anyone_starts_at(room, work.now)
    if not (viewer.hosts or (free_from and free_from <= work.now)):
        raise not_host()
    if room.phase(work.now) == "over":
        raise room_over()
    if not room.is_running(work.now) and round in (None, room.round + 1):
        playing.start_round(work, room)


def add_time(work: Work, player: Player, room_id: str, seconds: int) -> None:
    room = lock_as_host(work, player, room_id)
    if room.ends_at is None or not room.is_running(work.now + _LAST_MOMENT):
        raise RefusedError("no_round", "No round is running.")
    latest = work.now + playing.COUNTDOWN + timedelta(seconds=LONGEST_SECONDS)
    playing.move_end(work, room, min(room.ends_at + timedelta(seconds=seconds), latest))


def end_round(work: Work, player: Player, room_id: str, round: int | None) -> None:
    room = lock_as_host(work, player, room_id)
    if room.is_running(work.now) and round in (None, room.round):
        playing.move_end(work, room, work.now)


def end_room(work: Work, player: Player, room_id: str) -> None:
    playing.end_room(work, lock_as_host(work, player, room_id))


def delete_room(work: Work, player: Player, room_id: str) -> None:
    remove_room(work, lock_as_host(work, player, room_id).id)


def change_room(work: Work, player: Player, room_id: str, asked: RoomChange) -> Change[None]:
    room = as_host(work, player, room_id)
    values = asked.model_dump(exclude_none=True)
    names = nicknames(work.dice, room.language) if asked.generated_names else []

    def store(work: Work) -> None:
        if not lock_as_host(work, player, room_id).generated_names:
            for seat, name in zip(seats.present(work.db, room_id), names, strict=False):
                seats.change(work.db, seat, name=name.text, name_key=name.key)
        rooms.change(work.db, room_id, **values)

    return Change(None, [store] if values else [])
