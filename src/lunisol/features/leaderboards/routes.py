"""How everyone did."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from lunisol.app.site import site_of
from lunisol.app.steps import consult
from lunisol.features.comparisons import comparing
from lunisol.features.comparisons.comparing import Comparison, OwnChallenge
from lunisol.features.leaderboards import pages as leaderboards
from lunisol.features.leaderboards.pages import BoardQuery, Leaderboard
from lunisol.features.players.routes.callers import Caller, TokenHolder, caller_of
from lunisol.rules.refusal import RefusedError

router = APIRouter(tags=["results"])


@dataclass(frozen=True)
class OwnChallenges:
    challenges: list[OwnChallenge]


@router.get("/leaderboard")
async def leaderboard(
    request: Request, response: Response, asked: Annotated[BoardQuery, Query()]
) -> Leaderboard:
    """Listed players by their daily games. It needs a token only on an invite-only server."""
    if caller := _caller_if_any(request, response):
        return await caller.read(leaderboards.leaderboard, asked)
    service = site_of(request).service
    return await consult(service, lambda work: leaderboards.leaderboard(work, None, asked))


@router.get("/games/{game_id}/results")
async def game_results(caller: Caller, game_id: str, league: str | None = None) -> Comparison:
    """How others did on the puzzle of the caller's finished game, with one league's grids."""
    return await caller.read(comparing.game_results, game_id, league)


@router.get("/challenges/{challenge_id}/results")
async def challenge_results(caller: Caller, challenge_id: str) -> Comparison:
    """For its author, and for those who have finished it."""
    return await caller.read(comparing.challenge_results, challenge_id)


@router.get("/me/challenges")
async def own_challenges(caller: Caller) -> OwnChallenges:
    """The last 30 that the caller has set."""
    return OwnChallenges(await caller.read(comparing.own_challenges))


def _caller_if_any(request: Request, response: Response) -> TokenHolder | None:
    try:
        return caller_of(request, response)
    except RefusedError:
        return None
