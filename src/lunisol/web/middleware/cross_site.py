"""Refusing changes that another site asks a browser to make."""

from dataclasses import dataclass

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from lunisol.rules.refusal import RefusedError
from lunisol.web.problems import problem

_SAFE_METHODS = ("GET", "HEAD", "OPTIONS")


@dataclass
class SameOriginOnly:
    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self.app
        if scope.get("method", "GET") not in _SAFE_METHODS and _is_foreign(Headers(scope=scope)):
            detail = "The request came from another site, or a proxy changed its Host header."
            answer = problem(RefusedError("forbidden", detail))
        await answer(scope, receive, send)


def _is_foreign(headers: Headers) -> bool:
    """Browsers send Sec-Fetch-Site only to secure origins. Other clients send neither header."""
    if site := headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    if origin := headers.get("origin"):
        return origin.partition("://")[2] != headers.get("host")
    return False
