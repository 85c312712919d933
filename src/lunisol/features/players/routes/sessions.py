"""Signing devices in and out."""

from dataclasses import dataclass

import segno
from fastapi import APIRouter, Request, Response

from lunisol.features.players import devices, sign_in
from lunisol.features.players.routes.callers import Caller, site_of
from lunisol.features.players.routes.cookies import COOKIE, set_token_cookie
from lunisol.features.players.routes.visits import (
    SET_ASIDE_COOKIE,
    Done,
    Token,
    set_aside,
    throttled_visit,
)
from lunisol.features.players.sign_in import SignedIn
from lunisol.features.players.types import CodeSignIn, Devices, LinkCode, PasswordSignIn

router = APIRouter(tags=["players"])

_LONGEST_ORIGIN = 300


@dataclass(frozen=True)
class LinkOffer(LinkCode):
    """`url` starts at the site's root. `qr` is the whole link, in rows where 1 is dark."""

    url: str
    qr: list[str]


@router.post("/sessions")
async def sign_in_with_password(
    request: Request, response: Response, body: PasswordSignIn
) -> Token:
    """If a guest who has played is calling, this answers 409 until `merge` is given."""
    visit = throttled_visit(request)
    signed_in = await sign_in.sign_in(site_of(request).service, body, visit)
    return _welcome(request, response, signed_in)


@router.post("/sessions/link")
async def sign_in_with_code(request: Request, response: Response, body: CodeSignIn) -> Token:
    """If a guest who has played is calling, this answers 409 until `merge` is given."""
    visit = throttled_visit(request)
    signed_in = await sign_in.redeem_link_code(site_of(request).service, body, visit)
    return _welcome(request, response, signed_in)


@router.post("/me/link-code")
async def create_link_code(caller: Caller, request: Request) -> LinkOffer:
    """A code that signs in one other device, within ten minutes."""
    caller.spend(caller.site.throttles.games)
    made = await caller.write(sign_in.create_link_code)
    url = caller.site.link(f"link/{made.code}")
    # Behind a proxy, only the browser knows the address that people use.
    reached = f"{request.scope['scheme']}://{request.headers.get('host', '')}"
    origin = request.headers.get("origin") or reached
    matrix = segno.make_qr(origin[:_LONGEST_ORIGIN] + url).matrix
    return LinkOffer(made.code, made.seconds_left, url, ["".join(map(str, row)) for row in matrix])


@router.get("/me/devices")
async def list_devices(caller: Caller) -> Devices:
    return await caller.read(devices.list_devices)


@router.delete("/me/devices/{device_id}")
async def sign_out(caller: Caller, request: Request, response: Response, device_id: str) -> Done:
    """The id `current` names the caller's own device."""
    if await caller.write(devices.sign_out, device_id):
        set_token_cookie(request, response, None)
    return Done()


@router.delete("/me/devices")
async def sign_out_everywhere(caller: Caller, request: Request, response: Response) -> Done:
    await caller.write(devices.sign_out_everywhere)
    set_token_cookie(request, response, None)
    return Done()


def _welcome(request: Request, response: Response, signed_in: SignedIn) -> Token:
    set_token_cookie(request, response, signed_in.token)
    guest_token = request.cookies.get(COOKIE)
    # Whoever was set aside first had the browser to themselves, and may have no other device.
    if signed_in.guest_set_aside and guest_token and SET_ASIDE_COOKIE not in request.cookies:
        set_aside(request, response, guest_token)
    return Token(signed_in.token, signed_in.player)
