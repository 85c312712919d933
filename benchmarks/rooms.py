"""From a move to its sight on the host's stream, beside a bare relay.

    python -m benchmarks.rooms [--postgresql] [--seconds N] [ROOMSxPLAYERS ...]

Every player holds a stream, and guesses every five seconds in a sprint, solving a word in three to
six guesses. The two servers take turns, each with one worker. Memory is Linux's high-water mark.
"""

import argparse
import asyncio
import json
import os
import random
import re
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Coroutine
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import uvloop

from benchmarks.throughput import empty_databases
from lunisol.web.connections import make_room_for_connections
from lunisol.words.language import load_language
from tests.support.bare_http import Connection, Json
from tests.support.servers import NO_RATE_LIMITS, SERVE, Server, serving

PACE_SECONDS = 5
WORDS = load_language("en").answers(5)[:50]
WRONG = "slate"  # None of them.


@dataclass
class Figures:
    """`received` counts the bytes that each player got in each second."""

    sightings: list[float] = field(default_factory=list)
    received: Counter[tuple[object, int]] = field(default_factory=Counter)
    peak_megabytes: float = 0

    def percentile(self, which: int) -> float:
        return statistics.quantiles(self.sightings, n=100, method="inclusive")[which - 1]


@dataclass(eq=False)
class Player:
    connection: Connection
    seat: int
    latest_event: bytes = b""


class Room:
    """On Lunisol. A move is known by the round and the count of guesses that it leads to."""

    server = "Lunisol"
    command: tuple[str, ...] = SERVE

    def __init__(self, run: "Run", number: int) -> None:
        self.run, self.number = run, number
        self.players: list[Player] = []
        self.unseen = defaultdict[int, list[tuple[tuple[int, int], float]]](list)

    async def fill(self, size: int) -> None:
        self.host = await self._guest()
        asked = {"format": "sprint", "seconds": 3600, "words": WORDS}
        room = await self.host.post("/rooms", asked)
        self.path = f"/rooms/{room['id']}"
        for seat in range(1, size + 1):
            player = Player(await self._guest(), seat)
            await player.connection.post(
                "/rooms/join", {"code": room["code"], "name": f"Player {seat}"}
            )
            self.players.append(player)

    async def start(self) -> None:
        await self.host.post(f"{self.path}/start", {})

    def stream_of(self, viewer: str) -> str:
        return f"{self.path}/events"

    async def move(self, player: Player, before: tuple[int, int], after: tuple[int, int]) -> None:
        """The next game's id is taken from the stream, as a phone takes it."""
        while not (view := _view(player.latest_event))["game"] or view["you"]["round"] != before[0]:
            await asyncio.sleep(0.05)
        word = WRONG if after[1] else WORDS[before[0] - 1]
        move = {"turn": before[1], "kind": "guess", "word": word}
        await self._timed(player, after, f"/games/{view['game']}/moves", move)

    async def watch(self, token: str) -> None:
        async for event in (await self.run.connect(token)).events(self.stream_of("host")):
            now = time.perf_counter()
            for row in _view(event)["players"]:
                unseen = self.unseen[row["seat"]]
                while unseen and unseen[0][0] <= (row["round"], row["guesses"] or 0):
                    self.run.figures.sightings.append(now - unseen.pop(0)[1])

    async def listen(self, player: Player) -> None:
        stream = await self.run.connect(player.connection.token)
        async for player.latest_event in stream.events(self.stream_of("player")):
            self.run.figures.received[player, int(time.perf_counter())] += len(player.latest_event)

    async def play(self, player: Player) -> None:
        dice = random.Random(f"{self.number} {player.seat}")
        at, needed = (1, 0), dice.randint(1, 5)  # As if the sprint had been going for a while.
        due = time.perf_counter() + dice.uniform(0, PACE_SECONDS)
        while True:
            await asyncio.sleep(due - time.perf_counter())
            after = (at[0], at[1] + 1) if at[1] + 1 < needed else (at[0] + 1, 0)
            await self.move(player, at, after)
            at, needed, due = after, needed if after[1] else dice.randint(3, 6), due + PACE_SECONDS

    async def _timed(self, player: Player, after: tuple[int, int], path: str, body: Json) -> None:
        self.unseen[player.seat].append((after, time.perf_counter()))
        await player.connection.post(path, body)

    async def _guest(self) -> Connection:
        connection = await self.run.connect()
        connection.token = (await connection.post("/players", {}))["token"]
        return connection


class RelayedRoom(Room):
    server = "bare relay"
    command = "-m", "benchmarks.relay"

    async def fill(self, size: int) -> None:
        self.host = await self.run.connect()
        self.players = [Player(await self.run.connect(), seat) for seat in range(size)]

    async def start(self) -> None:
        pass

    def stream_of(self, viewer: str) -> str:
        return f"/{viewer}/{self.number}/events"

    async def move(self, player: Player, before: tuple[int, int], after: tuple[int, int]) -> None:
        move = {"room": self.number, "seat": player.seat, "round": after[0], "guesses": after[1]}
        await self._timed(player, after, "/moves", move)


class Run:
    def __init__(self, url: str) -> None:
        self.url, self.figures = url, Figures()
        self._connections: list[Connection] = []

    async def connect(self, token: str = "") -> Connection:
        self._connections.append(connection := Connection(self.url, 0))
        connection.token = token
        await connection.open()
        return connection

    async def measure(self, kind: type[Room], sizes: list[int], seconds: float) -> Figures:
        rooms = [kind(self, number) for number in range(len(sizes))]
        await asyncio.gather(*(room.fill(size) for room, size in zip(rooms, sizes, strict=True)))
        seated = [(room, player) for room in rooms for player in room.players]
        async with asyncio.TaskGroup() as group:
            work: list[Coroutine[Any, Any, None]] = [room.watch(room.host.token) for room in rooms]
            tasks = [*map(group.create_task, work + [room.listen(it) for room, it in seated])]
            while not all(player.latest_event for _, player in seated):
                await asyncio.sleep(0.1)
            await asyncio.gather(*(room.start() for room in rooms))
            await asyncio.sleep(4)
            playing = [group.create_task(room.play(player)) for room, player in seated]
            await asyncio.sleep(PACE_SECONDS)
            self.figures.sightings.clear()  # Those of the warm-up.
            await asyncio.sleep(seconds)
            for task in playing:
                task.cancel()
            while any(unseen for room in rooms for unseen in room.unseen.values()):
                await asyncio.sleep(0.1)  # The slowest moves must count too.
            for task in tasks:
                task.cancel()
        for connection in self._connections:
            connection.close()
        return self.figures


def _view(event: bytes) -> Json:
    view: Json = json.loads(event.partition(b"data: ")[2].partition(b"\n")[0])
    return view


def _peak_megabytes(server: Server) -> float:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6


def _run_case(kind: type[Room], case: str, database: str, seconds: float) -> Figures:
    count, size = map(int, case.split("x"))
    with serving(command=kind.command, LUNISOL_DATABASE=database, **NO_RATE_LIMITS) as server:
        figures = uvloop.run(Run(server.url).measure(kind, [size] * count, seconds))
        figures.peak_megabytes = _peak_megabytes(server)
    return figures


def _row(figures: Figures, yardstick: Figures) -> list[str]:
    return [
        f"{len(figures.sightings):,}",
        *(f"{figures.percentile(it) * 1000:.0f}" for it in (50, 99)),
        "" if figures is yardstick else f"{figures.percentile(99) / yardstick.percentile(99):.2f}",
        f"{max(figures.received.values()) / 1000:.1f}",
        f"{figures.peak_megabytes:.0f}",
        f"{os.getloadavg()[0]:.1f}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("cases", nargs="*", default=["1x200", "34x30"], metavar="ROOMSxPLAYERS")
    parser.add_argument("--postgresql", action="store_true", help="on a throw-away PostgreSQL")
    parser.add_argument("--seconds", type=float, default=30)
    options = parser.parse_args()
    make_room_for_connections()
    print("| rooms | server | moves | p50 ms | p99 ms | ratio | most kB/s | peak MB | load |")
    print("| --- | --- |" + " ---: |" * 7)
    with ExitStack() as stack:
        databases = empty_databases(stack, options.postgresql)
        for case in options.cases:
            yardstick = None
            for kind in (RelayedRoom, Room):
                figures = _run_case(kind, case, next(databases), options.seconds)
                yardstick = yardstick or figures
                cells = case.replace("x", " of "), kind.server, *_row(figures, yardstick)
                print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
