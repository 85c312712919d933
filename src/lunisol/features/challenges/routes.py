"""Setting a word for others."""

from dataclasses import dataclass

from fastapi import APIRouter

from lunisol.features.challenges import setting as challenges
from lunisol.features.games.types import ChallengeInfo, NewChallenge
from lunisol.features.players.routes.callers import Caller

router = APIRouter(tags=["challenges"])


@dataclass(frozen=True)
class ChallengeLink:
    """The URL starts at the site's root."""

    id: str
    url: str


@router.post("/challenges")
async def create_challenge(caller: Caller, challenge: NewChallenge) -> ChallengeLink:
    caller.spend(caller.site.throttles.games)
    draft = await caller.read(challenges.draft_challenge, challenge)
    challenge_id = await caller.write(challenges.create_challenge, draft)
    return ChallengeLink(challenge_id, caller.site.link(f"challenge/{challenge_id}"))


@router.get("/challenges/{challenge_id}")
async def describe_challenge(caller: Caller, challenge_id: str) -> ChallengeInfo:
    return await caller.read(challenges.describe_challenge, challenge_id)
