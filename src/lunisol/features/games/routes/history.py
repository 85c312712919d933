"""The caller's games."""

from typing import Annotated

from fastapi import APIRouter, Query

from lunisol.features.games import history
from lunisol.features.games.types import GamePage, IsoDate, Today
from lunisol.features.players.routes.callers import Caller

router = APIRouter(tags=["games"])


@router.get("/me/today")
async def today(caller: Caller, language: str = "en", timezone: str | None = None) -> Today:
    """Today's date, how long it lasts, and how far the caller is with each of its puzzles."""
    return await caller.read(history.today, language, timezone)


@router.get("/me/games")
async def list_games(
    caller: Caller,
    variant: str | None = None,
    language: str | None = None,
    since: IsoDate | None = None,
    until: IsoDate | None = None,
    cursor: str | None = None,
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
) -> GamePage:
    """Newest first. `since` and `until` are puzzle dates, both included."""
    return await caller.read(
        history.list_games,
        variant=variant,
        language=language,
        since=since,
        until=until,
        cursor=cursor,
        limit=limit,
    )
