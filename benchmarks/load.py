"""A load generator that plays real games. It speaks bare HTTP, to leave the CPU to the server."""

import asyncio
import json
import random
import statistics
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from itertools import product
from typing import Any
from urllib.parse import urlsplit

import uvloop

from lunisol.library.vocabulary import answer_pool
from lunisol.rules.marking import Clue, Mark
from lunisol.words.language import load_language

Json = dict[str, Any]


class Connection:
    """`latencies` has the seconds taken by each request that counts."""

    def __init__(self, url: str, number: int) -> None:
        self._url = urlsplit(url)
        self.dice = random.Random(number)
        self.token = ""
        self.latencies: list[float] = []

    async def run(self, behaviour: "Behaviour") -> None:
        """Repeat the behaviour until cancelled."""
        self._reader, self._writer = await asyncio.open_connection(
            self._url.hostname, self._url.port
        )
        try:
            while True:
                await behaviour(self)
        finally:
            self._writer.close()

    async def post(self, path: str, body: Json, *, counts: bool = False) -> Json:
        began, content = time.perf_counter(), json.dumps(body).encode()
        self._writer.write(
            f"POST {self._url.path}api/v1{path} HTTP/1.1\r\nHost: {self._url.netloc}\r\n"
            f"Authorization: Bearer {self.token}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(content)}\r\n\r\n".encode()
            + content
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        length = int(head.partition(b"content-length: ")[2].partition(b"\r")[0])
        answer: Json = json.loads(await self._reader.readexactly(length))
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"{path} was refused: {answer}")
        if counts:
            self.latencies.append(time.perf_counter() - began)
        return answer


Behaviour = Callable[[Connection], Awaitable[None]]


async def one_visit(connection: Connection) -> None:
    """A new guest plays Classic and Moons and Suns, in English and Bulgarian, daily and practice.

    Only guesses count; creating the guest and the games is load on top.
    """
    connection.token = (await connection.post("/players", {}))["token"]
    games = list(product(("classic", "suns"), ("en", "bg"), ("daily", "practice")))
    connection.dice.shuffle(games)
    for variant, language, mode in games:
        asked = {"variant": variant, "language": language, "mode": mode}
        await _play_out(connection, await connection.post("/games", asked))


async def _play_out(connection: Connection, view: Json) -> None:
    """Guess any answer that fits the clues so far."""
    pool = answer_pool(load_language(view["language"]), view["boards"][0]["length"])
    possible = pool.everything
    while view["status"] == "playing":
        start = connection.dice.randrange(possible.bit_length())
        word = pool.first(possible >> start << start)
        move = {"turn": view["turn"], "kind": "guess", "word": word}
        view = await connection.post(f"/games/{view['id']}/moves", move, counts=True)
        row = view["boards"][0]["rows"][-1]
        marks = row["marks"] and tuple(map(Mark, row["marks"]))
        possible &= pool.fitting(word, Clue(row["exact"], row["near"], marks))


@dataclass(frozen=True)
class Load:
    per_second: float
    p50_ms: float
    p99_ms: float


def measure(
    url: str,
    seconds: float,
    behaviour: Behaviour = one_visit,
    connections: int = 64,
    warm_up: float = 2,
) -> Load:
    async def drive() -> Load:
        clients = [Connection(url, number) for number in range(connections)]
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(client.run(behaviour)) for client in clients]
            while not all(client.latencies for client in clients):
                await asyncio.sleep(0.05)
            await asyncio.sleep(warm_up)
            for client in clients:
                client.latencies.clear()
            began = time.perf_counter()
            await asyncio.sleep(seconds)
            elapsed = time.perf_counter() - began
            for task in tasks:
                task.cancel()
        latencies = [latency for client in clients for latency in client.latencies]
        percentiles = statistics.quantiles(latencies, n=100)
        return Load(len(latencies) / elapsed, percentiles[49] * 1000, percentiles[98] * 1000)

    return uvloop.run(drive())
