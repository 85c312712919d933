"""A league's own words, for its owner."""

from typing import Annotated

from fastapi import APIRouter, Query, Request

from lunisol.app.inputs import IsoDate
from lunisol.features.leagues import own_lists, picking, viewing
from lunisol.features.leagues.own_lists import ListQuery
from lunisol.features.leagues.picking import NewPick, PickQuery
from lunisol.features.leagues.types import LeagueView, ListChoice, Picks, SavedList
from lunisol.features.lists import ListPreview, ReadList
from lunisol.features.lists.routes import TAKES_A_FILE, sent_file
from lunisol.features.players.routes import Caller, TokenHolder

router = APIRouter(prefix="/leagues/{league_id}", tags=["leagues"])


@router.post("/list/preview", openapi_extra=TAKES_A_FILE)
async def preview_league_list(
    caller: Caller, request: Request, league_id: str, asked: Annotated[ListQuery, Query()]
) -> ListPreview:
    """What would be kept, and notes on what was understood or left out. It saves nothing."""
    return (await _understood(caller, request, league_id, asked)).preview


@router.put("/list", openapi_extra=TAKES_A_FILE)
async def save_league_list(
    caller: Caller, request: Request, league_id: str, asked: Annotated[ListQuery, Query()]
) -> LeagueView:
    """Keep the words that the preview shows. They are dealt on each date that nobody has begun."""
    read = await _understood(caller, request, league_id, asked)
    return await caller.write(own_lists.save_file, league_id, read, asked.timezone)


@router.put("/kept-list")
async def use_kept_list(caller: Caller, league_id: str, choice: ListChoice) -> LeagueView:
    """Deal the games in its language from one of the owner's lists, or from one group of it."""
    caller.spend(caller.site.throttles.games)
    await caller.change(own_lists.use_kept_list, league_id, choice)
    return await caller.read(viewing.view_league, league_id, choice.timezone)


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
) -> ReadList:
    caller.spend(caller.site.throttles.games)
    return await caller.read_slowly(own_lists.read_file, league_id, await sent_file(request), asked)
