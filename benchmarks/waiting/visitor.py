"""A player on one connection, and a bystander who guesses while others do their worst."""

import json
import multiprocessing
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from multiprocessing.connection import Connection
from typing import Any
from urllib.parse import urlsplit

from lunisol.words.language import load_language

Json = dict[str, Any]

_PAUSE_SECONDS = 0.01
_KEPT_ALIVE_SECONDS = 4


class Visitor:
    """A new guest, unless given a token. `seconds` is what the last request took."""

    def __init__(self, url: str, token: str | None = None) -> None:
        self._http = HTTPConnection(urlsplit(url).netloc, timeout=120)
        self.seconds = self._last_used = 0.0
        self.token = token
        self.token = token or self.post("/players")["token"]

    def send(self, method: str, path: str, body: bytes | None = None) -> tuple[int, bytes]:
        """The status and the body. Only a list is sent as anything but JSON."""
        kind = "octet-stream" if "/list" in path else "json"
        headers = {"Content-Type": f"application/{kind}", "Accept-Language": "en-GB"}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        if time.perf_counter() > self._last_used + _KEPT_ALIVE_SECONDS:
            self._http.close()
        began = self._last_used = time.perf_counter()
        self._http.request(method, f"/api/v1{path}", body, headers)
        response = self._http.getresponse()
        content = response.read()
        self.seconds = time.perf_counter() - began
        return response.status, content

    def ok(self, method: str, path: str, body: bytes | None = None) -> bytes:
        status, content = self.send(method, path, body)
        if status != 200:
            raise RuntimeError(f"{path} was refused: {content.decode()}")
        return content

    def post(self, path: str, /, **body: object) -> Json:
        answer: Json = json.loads(self.ok("POST", path, json.dumps(body).encode()))
        return answer

    def guess(self, view: Json, word: str) -> Json:
        return self.post(f"/games/{view['id']}/moves", turn=view["turn"], kind="guess", word=word)

    def play(self, language: str, mode: str) -> Iterator[float]:
        """The seconds taken to start a game of Classic, then by each guess up to its end."""
        words = iter(load_language(language).answers(5))
        view = self.post("/games", variant="classic", language=language, mode=mode)
        yield self.seconds
        while view["status"] == "playing":
            view = self.guess(view, next(words))
            yield self.seconds


@contextmanager
def bystander(url: str) -> Iterator[list[float]]:
    """Somebody plays throughout the block. Afterwards the list has what each request took.

    They have a process of their own, so that this one's work does not pass for the server's.
    """
    here, there = multiprocessing.Pipe()
    process = multiprocessing.get_context("spawn").Process(target=_keep_playing, args=(url, there))
    process.start()
    there.close()
    waits: list[float] = []
    try:
        here.recv()
        yield waits
        here.send("stop")
        waits += here.recv()
    finally:
        process.kill()
        process.join()


def _keep_playing(url: str, parent: Connection) -> None:
    """Starting the next game counts too, or a stall could hide behind it."""
    visitor, waits = Visitor(url), []
    list(visitor.play("en", "practice"))
    parent.send("playing")
    while True:
        for seconds in visitor.play("en", "practice"):
            waits.append(seconds)
            if parent.poll(_PAUSE_SECONDS):
                return parent.send(waits)
