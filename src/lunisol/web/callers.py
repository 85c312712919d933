"""Who sent a request, and running a use case on their behalf."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Concatenate, ParamSpec, TypeVar

from fastapi import Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.openapi.models import HTTPBearer
from fastapi.security.base import SecurityBase

from lunisol.rules.refusal import RefusedError
from lunisol.service.core import Work
from lunisol.service.players import Player, authenticate
from lunisol.web.cookies import COOKIE, set_token_cookie
from lunisol.web.site import Site, site_of
from lunisol.web.throttle import Throttle

P = ParamSpec("P")
T = TypeVar("T")
UseCase = Callable[Concatenate[Work, Player, P], T]


@dataclass(frozen=True)
class TokenHolder:
    """The token is checked by `read` and `write`, in the use case's own transaction."""

    site: Site
    token: str
    locale: str | None

    def spend(self, throttle: Throttle) -> None:
        throttle.spend(self.token)

    async def read(self, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        def job() -> T:
            with self.site.service.read() as work:
                return use_case(work, authenticate(work, self.token), *args, **kwargs)

        return await run_in_threadpool(job)

    async def write(self, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Returns once the change is on disk."""

        def job(work: Work) -> T:
            return use_case(work, authenticate(work, self.token), *args, **kwargs)

        return await asyncio.wrap_future(self.site.service.submit(job))


def caller_of(request: Request, response: Response) -> TokenHolder:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":  # A proxy in front may ask for Basic, and pass it on.
        token = request.cookies.get(COOKIE, "")
        set_token_cookie(request, response, token)
    if not token.strip():
        raise RefusedError("unauthorized", "Send a token; POST /api/v1/players gives one.")
    return TokenHolder(site_of(request), token.strip(), _locale(request))


class _Token(SecurityBase):
    """A dependency that also describes itself in the OpenAPI document."""

    scheme_name = "token"
    model = HTTPBearer(description="From POST /players. Browsers send it as a cookie instead.")

    async def __call__(self, request: Request, response: Response) -> TokenHolder:
        return caller_of(request, response)


def _locale(request: Request) -> str | None:
    favourite = request.headers.get("accept-language", "").split(",")[0].split(";")[0]
    return favourite.strip()[:35] or None


Caller = Annotated[TokenHolder, Depends(_Token())]

NEEDS_TOKEN: dict[str, Any] = {"security": [{_Token.scheme_name: []}]}
"""For the busiest routes, which use `caller_of`: a dependency costs a tenth of a whole move."""
