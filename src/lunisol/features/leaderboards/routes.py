"""Reading a leaderboard."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from lunisol.features.leaderboards import pages
from lunisol.features.leaderboards.pages import Leaderboard, LeaderboardQuery
from lunisol.features.players.routes import caller_of, expected_player, site_of
from lunisol.rules.refusal import RefusedError

router = APIRouter(tags=["results"])


@router.get("/leaderboard")
async def leaderboard(
    request: Request, response: Response, asked: Annotated[LeaderboardQuery, Query()]
) -> Leaderboard:
    """Listed players by their daily games. It needs a token only on an invite-only server."""
    try:
        caller = caller_of(request, response, pupils_too=True)
    except RefusedError:
        if expected_player(request):
            raise
        service = site_of(request).service
        return await service.reading(lambda work: pages.leaderboard(work, None, asked))
    return await caller.read(pages.leaderboard, asked)
