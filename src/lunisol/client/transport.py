"""Sending a request, and sending it again when that is safe."""

from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from http import HTTPStatus
from time import monotonic, sleep
from typing import Any

import httpx

from lunisol.client.decoding import refusal_in

_PAUSES = (0.1, 0.4, 1.5)
_RECONNECT_SECONDS = 1
_SLOW_SECONDS = 330  # A server's first review compiles the solver, and is given five minutes.
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout)


class UnreachableError(Exception):
    """No Lunisol server answered. Unlike a refused request, this one may have taken effect."""


@dataclass(frozen=True)
class _Failure:
    """`pause` is the wait that the server asked for."""

    error: Exception
    may_retry: bool
    pause: float = 0


class Transport:
    def __init__(self, site: str, timeout: float, locale: str | None) -> None:
        self._site = site
        self._timeout = timeout
        # Redirects are not followed, so that a token goes only where it was meant to.
        self._http = httpx.Client(
            base_url=f"{site}api/v1/",
            headers={"User-Agent": "lunisol"} | ({"Accept-Language": locale} if locale else {}),
        )

    def close(self) -> None:
        self._http.close()

    def send(
        self,
        path: str,
        token: str | None,
        *,
        query: Mapping[str, Any] | None = None,
        body: Mapping[str, Any] | None = None,
        repeatable: bool,
        slow: bool = False,
        stream: bool = False,
    ) -> httpx.Response:
        """A POST if there is a body. A `repeatable` request does no harm by arriving twice."""
        self._http.cookies.clear()  # The token alone says who is playing.
        request = self._http.build_request(
            "GET" if body is None else "POST",
            path,
            params=_without_nulls(query),
            json=_without_nulls(body),
            headers={"Authorization": f"Bearer {token}"} if token else None,
            timeout=httpx.Timeout(self._timeout, read=_SLOW_SECONDS if slow else self._timeout),
        )
        deadline = monotonic() + self._timeout
        pauses = list(_PAUSES)
        while isinstance(outcome := self._attempt(request, repeatable, stream), _Failure):
            if not (outcome.may_retry and pauses):
                raise outcome.error
            pause = max(pauses.pop(0), outcome.pause)
            if monotonic() + pause > deadline:
                raise outcome.error
            sleep(pause)
        return outcome

    def events(self, path: str, token: str | None) -> Iterator[str]:
        """The data of each server-sent event, until the stream ends or breaks."""
        heard = False
        response = self.send(path, token, repeatable=True, stream=True)
        with closing(response), suppress(httpx.RequestError):
            for line in response.iter_lines():
                if line.startswith("data:"):
                    heard = True
                    yield line.removeprefix("data:")
        if not heard:
            raise self._unreachable("its stream ended before the first event")
        sleep(_RECONNECT_SECONDS)

    def _attempt(
        self, request: httpx.Request, repeatable: bool, stream: bool
    ) -> httpx.Response | _Failure:
        try:
            response = self._http.send(request, stream=stream)
            if not response.is_success:
                response.read()
        except httpx.RequestError as error:
            unreachable = self._unreachable(_cause(error))
            return _Failure(unreachable, repeatable or isinstance(error, _NEVER_SENT))
        if response.is_success:
            return response
        error_in_answer = refusal_in(response) or self._unreachable(_describe(response))
        turned_away = response.status_code == HTTPStatus.TOO_MANY_REQUESTS
        may_retry = turned_away or (repeatable and response.is_server_error)
        return _Failure(error_in_answer, may_retry, _retry_after(response))

    def _unreachable(self, cause: str) -> UnreachableError:
        return UnreachableError(f"Can't reach a Lunisol server at {self._site}: {cause}.")


def _without_nulls(fields: Mapping[str, Any] | None) -> dict[str, Any] | None:
    return None if fields is None else {k: v for k, v in fields.items() if v is not None}


def _cause(error: httpx.RequestError) -> str:
    if isinstance(error, httpx.TimeoutException):
        return "it did not answer in time"
    # The system's words come after a number, as in "[Errno 111] Connection refused".
    return str(error).split("] ", 1)[-1].rstrip(".") or "the connection broke"


def _describe(response: httpx.Response) -> str:
    if response.next_request:
        return f"it redirects to {str(response.next_request.url).partition('api/v1/')[0]}"
    return f"it answered with HTTP status {response.status_code}"


def _retry_after(response: httpx.Response) -> float:
    seconds = response.headers.get("retry-after", "")
    return float(seconds) if seconds.isdecimal() else 0
