"""The cookie that holds a browser's token."""

from datetime import timedelta
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response

from lunisol.app.ids import new_token

_LIFETIME = timedelta(days=400)  # The longest that browsers allow.

# Release 1.0.0's. They are read and never changed, since they may be another server's.
_OLD_COOKIE = "lunisol"
_OLD_SET_ASIDE_COOKIE = "lunisol_guest"


class Cookie(NamedTuple):
    """Written with dots between. What a browser lacks is empty, as is the token once signed out."""

    token: str = ""
    browser_key: str = ""
    written_on: str = ""


def read_cookie(request: Request) -> Cookie:
    value = _find(request, request.app.state.site.cookie_name)
    if value is None:
        return Cookie(_find(request, _OLD_COOKIE) or "")
    return Cookie(*value.split(".", 2))


def old_set_aside_token(request: Request) -> str | None:
    return _find(request, _OLD_SET_ASIDE_COOKIE)


def renew_cookie(request: Request, response: Response, cookie: Cookie) -> None:
    """Only once a day: a slow answer that renews it would undo a sign-in made meanwhile."""
    if cookie.written_on != _today(request):
        write_cookie(request, response, cookie.token)


def write_cookie(
    request: Request, response: Response, token: str, browser_key: str | None = None
) -> None:
    """An empty token signs out. Were the cookie removed, an older one would show through."""
    key = browser_key or read_cookie(request).browser_key or new_token()
    site = request.app.state.site
    del response.headers["set-cookie"]
    response.set_cookie(
        site.cookie_name,
        ".".join(Cookie(token, key, _today(request))),
        max_age=int(_LIFETIME.total_seconds()),
        path=f"{site.base_path}/",
        secure=request.scope["scheme"] == "https",
        httponly=True,
        samesite="lax",
    )


def _find(request: Request, name: str) -> str | None:
    """The first of that name, which has the longest path. `request.cookies` has the last."""
    for pair in request.headers.get("cookie", "").split(";"):
        found, _, value = pair.strip().partition("=")
        if found == name:
            return value
    return None


def _today(request: Request) -> str:
    return str(request.app.state.site.service.clock().date())
