"""Rooms that are over."""

from typing import Literal

from fastapi import APIRouter

from lunisol.features.players.routes import AnyCaller, Caller, CsvResponse, saved_as
from lunisol.features.rooms import listing, results, spreadsheet
from lunisol.features.rooms.result_types import ClassRooms, LeagueRooms, RoomResults

router = APIRouter(tags=["rooms"])


@router.get("/rooms/{room_id}/results")
async def room_results(caller: AnyCaller, room_id: str) -> RoomResults:
    """By player and by word, once the room is over."""
    return await caller.read_slowly(results.room_results, room_id)


@router.get("/rooms/{room_id}/results.csv", response_class=CsvResponse)
async def room_results_csv(
    caller: AnyCaller, room_id: str, separator: Literal[",", ";"] = ","
) -> CsvResponse:
    """A row for each player and round."""
    title, text = await caller.read_slowly(spreadsheet.results_csv, room_id, separator)
    return CsvResponse(text, headers=saved_as("room", title))


@router.get("/leagues/{league_id}/rooms")
async def league_rooms(caller: Caller, league_id: str, cursor: str | None = None) -> LeagueRooms:
    """With their winners. Newest first, ten at a time."""
    return await caller.read(listing.league_rooms, league_id, cursor)


@router.get("/classes/{class_id}/rooms")
async def class_rooms(caller: Caller, class_id: str, cursor: str | None = None) -> ClassRooms:
    """With their results. Newest first, ten at a time."""
    return await caller.read_slowly(listing.class_rooms, class_id, cursor)
