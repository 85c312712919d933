"""Opening and running a room."""

from fastapi import APIRouter, Request

from lunisol.app.jobs import clearing_up
from lunisol.features.players.routes import AnyCaller, Caller, Done, address
from lunisol.features.rooms import hosting, opening, seating
from lunisol.features.rooms.types import (
    Again,
    MoreTime,
    NewName,
    NewRoom,
    RoomChange,
    RoomView,
    WhichRound,
)
from lunisol.features.rooms.viewing import view_room

router = APIRouter(tags=["rooms"])


@router.post("/rooms")
async def open_room(caller: Caller, request: Request, body: NewRoom) -> RoomView:
    """By default, three rounds of Classic. The host plays only by joining too."""
    caller.spend(caller.site.throttles.games)
    made = await caller.change(opening.open_room, body, address(request))
    return await caller.read(view_room, made)


@router.post("/rooms/{room_id}/again")
async def open_again(caller: Caller, request: Request, room_id: str, body: Again) -> RoomView:
    """Ends the room, and opens the next with its code, its settings and its players."""
    caller.spend(caller.site.throttles.games)
    made = await caller.change(opening.open_again, room_id, body, address(request))
    return await caller.read(view_room, made)


@router.patch("/rooms/{room_id}")
async def change_room(caller: Caller, room_id: str, change: RoomChange) -> RoomView:
    await caller.change(hosting.change_room, room_id, change)
    return await caller.read(view_room, room_id)


@router.delete("/rooms/{room_id}")
async def delete_room(caller: Caller, room_id: str) -> Done:
    """Its words, games and results are erased at once."""
    await caller.write(hosting.delete_room, room_id)
    await clearing_up(caller.site.service)
    return Done()


@router.post("/rooms/{room_id}/start")
async def start_round(caller: AnyCaller, room_id: str, body: WhichRound | None = None) -> RoomView:
    """The first or next round, after a countdown. A player may, from `anyone_starts_at`."""
    await caller.write(hosting.start, room_id, body.round if body else None)
    return await caller.read(view_room, room_id)


@router.post("/rooms/{room_id}/time")
async def add_time(caller: Caller, room_id: str, body: MoreTime) -> RoomView:
    await caller.write(hosting.add_time, room_id, body.seconds)
    return await caller.read(view_room, room_id)


@router.post("/rooms/{room_id}/end-round")
async def end_round(caller: Caller, room_id: str, body: WhichRound | None = None) -> RoomView:
    await caller.write(hosting.end_round, room_id, body.round if body else None)
    return await caller.read(view_room, room_id)


@router.post("/rooms/{room_id}/end")
async def end_room(caller: Caller, room_id: str) -> RoomView:
    """The rounds that are left are not played, and their words are never shown."""
    await caller.write(hosting.end_room, room_id)
    return await caller.read(view_room, room_id)


@router.patch("/rooms/{room_id}/seats/{seat}")
async def rename_in_room(caller: Caller, room_id: str, seat: int, body: NewName) -> RoomView:
    await caller.change(seating.rename, room_id, seat, body.name)
    return await caller.read(view_room, room_id)


@router.delete("/rooms/{room_id}/seats/{seat}")
async def remove_from_room(caller: Caller, room_id: str, seat: int) -> RoomView:
    await caller.write(seating.remove, room_id, seat)
    return await caller.read(view_room, room_id)
