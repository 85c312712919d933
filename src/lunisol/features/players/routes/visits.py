"""Requests to get in, which may come with a token or without."""

from dataclasses import dataclass
from ipaddress import IPv6Address, ip_network

from starlette.requests import Request
from starlette.responses import Response

from lunisol.app.ids import new_token
from lunisol.features.players.routes.callers import bearer_token, expected_player, site_of
from lunisol.features.players.routes.cookies import old_set_aside_token, read_cookie, write_cookie
from lunisol.features.players.sharing import set_aside_players
from lunisol.features.players.tokens import find_player
from lunisol.features.players.types import Browser, HandOver, Token, Visit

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
class Done:
    """An answer with nothing more to say."""


@dataclass(frozen=True)
class Visitor:
    """`ask` if who is playing would be a guess.

    That is so if someone was signed out here or is set aside, or if a pupil has the browser.
    """

    known: bool
    player: str | None
    ask: bool


def visitor_of(request: Request) -> Visitor:
    visit, cookie = visit_of(request), read_cookie(request)
    with site_of(request).service.read() as work:
        if player := find_player(work, visit.token):
            return Visitor(known=True, player=player.id, ask=player.pupil)
        # An unknown token in a cookie of release 1.0.0, which has no date, may be another server's.
        ask = bool((cookie.token and cookie.written_on) or set_aside_players(work, visit, None))
    return Visitor(known=False, player=None, ask=ask)


def visit_of(request: Request, asked: HandOver | None = None) -> Visit:
    token, browser = bearer_token(request), None
    if token is None:
        token, key, _ = read_cookie(request)
        browser = Browser(key or new_token(), old_set_aside_token(request))
    label = device_label(request.headers.get("user-agent", ""))
    keep = bool(asked and asked.keep)
    return Visit(address(request), token, label, expected_player(request), browser, keep)


def throttled_visit(request: Request, asked: HandOver | None = None) -> Visit:
    """For requests that may cost a password hash or test a guess."""
    visit = visit_of(request, asked)
    site_of(request).throttles.sign_ins.spend(visit.address)
    return visit


def welcome(request: Request, response: Response, visit: Visit, token: Token) -> Token:
    write_cookie(request, response, token.token, visit.browser.key if visit.browser else None)
    return token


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
