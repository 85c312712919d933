"""How others did."""

from fastapi import APIRouter

from lunisol.features.comparisons import comparing
from lunisol.features.comparisons.types import Comparison
from lunisol.features.players.routes import AnyCaller, Caller

router = APIRouter(tags=["results"])


@router.get("/games/{game_id}/results")
async def game_results(caller: AnyCaller, game_id: str, league: str | None = None) -> Comparison:
    """How others did on the puzzle of the caller's finished game, with one league's grids."""
    return await caller.read(comparing.game_results, game_id, league)


@router.get("/challenges/{challenge_id}/results")
async def challenge_results(caller: Caller, challenge_id: str) -> Comparison:
    """For its author, and for those who have finished it."""
    return await caller.read(comparing.challenge_results, challenge_id)
