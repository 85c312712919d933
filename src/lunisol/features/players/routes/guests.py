"""Becoming a player."""

from fastapi import APIRouter, Request, Response
from pydantic import Field

from lunisol.features.players.routes.callers import site_of
from lunisol.features.players.routes.visits import visit_of, welcome
from lunisol.features.players.sharing import become_guest
from lunisol.features.players.types import HandOver, Token

router = APIRouter(tags=["players"])


class NewPlayer(HandOver):
    invite: str | None = Field(None, description="Needed if the server is invite-only.")


@router.post("/players")
async def create_player(
    request: Request, response: Response, body: NewPlayer | None = None
) -> Token:
    """Become a guest. The token also comes as a cookie, which lasts 400 days and renews.

    With Lunisol-Player, whoever was in this browser is set aside or signed out. Without it, a
    browser whose guest was set aside gets that guest back.
    """
    site, visit = site_of(request), visit_of(request, body)
    site.throttles.players.spend(visit.address)
    invite = body.invite if body else None
    token = await site.service.writing(lambda work: become_guest(work, visit, invite))
    return welcome(request, response, visit, token)
