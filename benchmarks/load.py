"""A load generator that plays real games."""

import asyncio
import statistics
import time
from dataclasses import dataclass
from itertools import product

import uvloop

from lunisol.library.vocabulary import answer_pool
from lunisol.rules.marking import Clue, Mark
from lunisol.words.language import load_language
from tests.support.bare_http import Behaviour, Connection, Json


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
