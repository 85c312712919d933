"""Becoming a player."""

from fastapi import APIRouter, Request, Response
from pydantic import Field

from lunisol.app.inputs import Input
from lunisol.app.work import Work
from lunisol.features.players.invites import admit_guest
from lunisol.features.players.routes.callers import site_of
from lunisol.features.players.routes.cookies import set_token_cookie
from lunisol.features.players.routes.visits import SET_ASIDE_COOKIE, Token, set_aside, visit_of
from lunisol.features.players.tokens import authenticate, find_expected, find_player

router = APIRouter(tags=["players"])


class NewPlayer(Input):
    invite: str | None = Field(None, description="Needed if the server is invite-only.")


@router.post("/players")
async def create_player(
    request: Request, response: Response, body: NewPlayer | None = None
) -> Token:
    """Become a guest. The token also comes as a cookie, which lasts 400 days and renews.

    A browser whose guest was set aside by a sign-in gets that guest back.
    """
    site, visit = site_of(request), visit_of(request)
    site.throttles.players.spend(visit.address)
    earlier = request.cookies.get(SET_ASIDE_COOKIE)

    def admit(work: Work) -> Token:
        find_expected(work, visit.token, visit.expected)
        if earlier and (guest := find_player(work, earlier)):
            return Token(earlier, guest.id)
        token = admit_guest(work, body.invite if body else None, visit.device_label)
        return Token(token, authenticate(work, token).id)

    admitted = await site.service.writing(admit)
    set_token_cookie(request, response, admitted.token)
    if earlier:
        set_aside(request, response, None)
    return admitted
