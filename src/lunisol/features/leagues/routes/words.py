"""A league's own words, for its owner."""

from typing import Annotated

from fastapi import APIRouter, Query, Request

from lunisol.app.inputs import IsoDate
from lunisol.features.leagues import own_lists, picking
from lunisol.features.leagues.own_lists import ListQuery
from lunisol.features.leagues.picking import NewPick, PickQuery
from lunisol.features.leagues.types import LeagueView, Picks, SavedList
from lunisol.features.lists import ListPreview
from lunisol.features.players.routes import Caller, TokenHolder
from lunisol.rules.refusal import invalid

router = APIRouter(prefix="/leagues/{league_id}", tags=["leagues"])

_TAKES_A_FILE = {
    "requestBody": {
        "description": "The list just as it was saved: text, CSV or JSON, of at most 2 MiB.",
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


@router.post("/list/preview", openapi_extra=_TAKES_A_FILE)
async def preview_league_list(
    caller: Caller, request: Request, league_id: str, asked: Annotated[ListQuery, Query()]
) -> ListPreview:
    """What would be kept, and notes on what was understood or left out. It saves nothing."""
    return await _understood(caller, request, league_id, asked)


@router.put("/list", openapi_extra=_TAKES_A_FILE)
async def save_league_list(
    caller: Caller, request: Request, league_id: str, asked: Annotated[ListQuery, Query()]
) -> LeagueView:
    """Keep the words that the preview shows. They are dealt on each date that nobody has begun."""
    preview = await _understood(caller, request, league_id, asked)
    return await caller.write(own_lists.save_list, league_id, preview, asked.timezone)


@router.get("/list")
async def view_league_list(
    caller: Caller, league_id: str, language: str | None = None
) -> SavedList:
    """By default, the list that was saved last."""
    return await caller.read(own_lists.view_list, league_id, language)


@router.delete("/list")
async def remove_league_list(
    caller: Caller, league_id: str, language: str | None = None, timezone: str | None = None
) -> LeagueView:
    """Go back to the server's daily games in one language, or by default in all."""
    return await caller.write(own_lists.remove_list, league_id, language, timezone)


@router.get("/picks")
async def list_league_picks(caller: Caller, league_id: str, timezone: str | None = None) -> Picks:
    """The words set for coming dates."""
    return await caller.read(picking.list_picks, league_id, timezone)


@router.put("/picks/{date}")
async def set_league_pick(caller: Caller, league_id: str, date: IsoDate, pick: NewPick) -> Picks:
    """Set the word for a date that has not been dealt. The owner is unranked on it."""
    await caller.write(picking.set_pick, league_id, date, pick)
    return await list_league_picks(caller, league_id, pick.timezone)


@router.delete("/picks/{date}")
async def drop_league_pick(
    caller: Caller, league_id: str, date: IsoDate, asked: Annotated[PickQuery, Query()]
) -> Picks:
    """Leave the date to chance again."""
    await caller.write(picking.drop_pick, league_id, date, asked)
    return await list_league_picks(caller, league_id, asked.timezone)


async def _understood(
    caller: TokenHolder, request: Request, league_id: str, asked: ListQuery
) -> ListPreview:
    caller.spend(caller.site.throttles.games)
    if request.headers.get("content-type", "").lower().startswith("multipart/"):
        raise invalid("Send the file itself as the body, not a form that holds it.")
    return await caller.read_slowly(own_lists.preview_list, league_id, await request.body(), asked)
