"""Becoming a player."""

import asyncio
from dataclasses import dataclass

from fastapi import APIRouter, Request, Response

from lunisol.service.players import create_guest
from lunisol.service.types import Input
from lunisol.web.cookies import set_token_cookie
from lunisol.web.site import site_of
from lunisol.web.throttle import address

router = APIRouter(tags=["players"])


class NewPlayer(Input):
    pass


@dataclass(frozen=True)
class Token:
    token: str


@router.post("/players")
async def create_player(
    request: Request, response: Response, body: NewPlayer | None = None
) -> Token:
    """Become a guest. The token also comes as a cookie, which lasts 400 days and renews."""
    site = site_of(request)
    site.throttles.players.spend(address(request))
    token = await asyncio.wrap_future(site.service.submit(create_guest))
    set_token_cookie(request, response, token)
    return Token(token)
