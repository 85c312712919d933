"""Logs and metrics. They name a route's pattern, never its ids, codes, headers or bodies."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lunisol.app.logs import log, log_failure
from lunisol.rules.refusal import RefusedError
from lunisol.web.problems import problem

API = "/api/v1"

Observer = Callable[[str, int, float], None]
"""Takes a request's route, status and seconds."""


def log_request(route: str, status: int, seconds: float) -> None:
    log.info("%s %d %.1f ms", route, status, seconds * 1000)


@dataclass
class Reporting:
    app: ASGIApp
    observers: Sequence[Observer]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        began, status = time.perf_counter(), 0

        async def send_noting_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self.app(scope, receive, send_noting_status)
        except Exception as error:
            log_failure(_route(scope), error)
            if not status:
                failure = RefusedError("internal_error", "The server failed, and logged where.")
                await problem(failure)(scope, receive, send_noting_status)
        for observe in self.observers:
            observe(_route(scope), status, time.perf_counter() - began)
        return None


def _route(scope: Scope) -> str:
    route = scope.get("route")
    known = scope["method"] in getattr(route, "methods", ())
    return f"{scope['method']} {route.path.removeprefix(API)}" if route and known else "unrouted"
