"""Requests to get in, which may come with a token or without."""

from dataclasses import dataclass
from ipaddress import IPv6Address, ip_network

from starlette.requests import Request
from starlette.responses import Response

from lunisol.features.players.routes.callers import bearer_token, expected_player, site_of
from lunisol.features.players.routes.cookies import COOKIE, set_token_cookie
from lunisol.features.players.types import Visit

# The token of a guest whose browser someone else signed in on. They get it back afterwards.
SET_ASIDE_COOKIE = "lunisol_guest"

# Each browser also claims to be those after it, and so does each system.
_BROWSERS = {
    "Edg": "Edge",
    "OPR": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "CriOS": "Chrome",
    "Chrome": "Chrome",
    "Safari": "Safari",
    "lunisol": "Lunisol",
}
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "ChromeOS",
    "Windows": "Windows",
    "Macintosh": "macOS",
    "Linux": "Linux",
}


@dataclass(frozen=True)
class Token:
    """`player` is the id of its holder."""

    token: str
    player: str


@dataclass(frozen=True)
class Done:
    """An answer with nothing more to say."""


def visit_of(request: Request) -> Visit:
    bearer = bearer_token(request)
    token = request.cookies.get(COOKIE) if bearer is None else bearer
    label = device_label(request.headers.get("user-agent", ""))
    return Visit(address(request), token, label, expected_player(request))


def throttled_visit(request: Request) -> Visit:
    """For requests that may cost a password hash or test a guess."""
    visit = visit_of(request)
    site_of(request).throttles.sign_ins.spend(visit.address)
    return visit


def address(request: Request) -> str:
    """The caller's address. One IPv6 subscriber has a whole /64, so that counts as one."""
    host = request.client.host if request.client else ""
    try:
        ipv6 = IPv6Address(host)
    except ValueError:
        return host
    return str(ipv6.ipv4_mapped or ip_network((int(ipv6), 64), strict=False))


def device_label(user_agent: str) -> str | None:
    """Enough to tell one's own devices apart, and only ever words from the tables above."""
    found = (
        next((name for sign, name in names.items() if sign in user_agent), None)
        for names in (_BROWSERS, _SYSTEMS)
    )
    return ", ".join(filter(None, found)) or None


def set_aside(request: Request, response: Response, token: str | None) -> None:
    """Add a second cookie, with the attributes of the first. None removes it."""
    scratch = Response()
    set_token_cookie(request, scratch, token)
    cookie = scratch.headers["set-cookie"].removeprefix(COOKIE)
    response.headers.append("set-cookie", SET_ASIDE_COOKIE + cookie)
