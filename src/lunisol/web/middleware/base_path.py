"""Serving under a path prefix."""

from dataclasses import dataclass

from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from lunisol.rules.refusal import RefusedError
from lunisol.web.problems import problem


@dataclass
class BasePath:
    app: ASGIApp
    prefix: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self.app
        if scope["type"] == "http":
            home = f"{self.prefix}/"
            if scope["path"].startswith(home):
                scope["root_path"] = self.prefix
            elif scope["path"] in (self.prefix, "/"):
                answer = RedirectResponse(home)  # Relative URLs need the last slash.
            else:
                answer = problem(RefusedError("not_found", f"Lunisol is served under {home}."))
        await answer(scope, receive, send)
