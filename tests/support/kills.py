"""Kills a server under load, and counts the moves lost or doubled."""

import asyncio
import random
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import httpx

from lunisol.words.language import load_language
from tests.support.bare_http import Connection, Json
from tests.support.servers import NO_RATE_LIMITS, Server, serving

_CONNECTIONS = 32
# Eleven-letter guesses at a twelve-letter secret never end the game early.
_NEW_GAME = {"variant": "suns", "language": "en", "mode": "practice", "length": 12}
_GUESSES_PER_GAME = 50


@dataclass
class Ledger:
    """What a client knows about one game."""

    token: str
    game_id: str
    acknowledged: list[str] = field(default_factory=list)
    unanswered: Json | None = None


async def _play(ledgers: list[Ledger], busy: asyncio.Event, connection: Connection) -> None:
    connection.token = (await connection.post("/players", {}))["token"]
    ledger = Ledger(connection.token, (await connection.post("/games", _NEW_GAME))["id"])
    ledgers.append(ledger)
    words = connection.dice.sample(load_language("en").answers(11), _GUESSES_PER_GAME)
    for turn, word in enumerate(words):
        ledger.unanswered = {"turn": turn, "kind": "guess", "word": word}
        await connection.post(f"/games/{ledger.game_id}/moves", ledger.unanswered)
        ledger.acknowledged.append(word)
        ledger.unanswered = None
        busy.set()


async def play_and_kill(server: Server, seconds: float) -> list[Ledger]:
    ledgers: list[Ledger] = []
    busy = asyncio.Event()

    async def client(number: int) -> None:
        with suppress(ConnectionError, asyncio.IncompleteReadError):
            await Connection(server.url, number).run(partial(_play, ledgers, busy))

    async with asyncio.timeout(120), asyncio.TaskGroup() as clients:
        for number in range(_CONNECTIONS):
            clients.create_task(client(number))
        await busy.wait()
        await asyncio.sleep(seconds)
        server.process.kill()
    return ledgers


def audit(server: Server, ledgers: list[Ledger]) -> Counter[str]:
    """Read each game back, then resend its unanswered move, as a client would."""
    tally: Counter[str] = Counter()
    with httpx.Client(base_url=f"{server.url}api/v1/games/", trust_env=False, timeout=60) as http:
        for ledger in ledgers:
            http.headers["Authorization"] = f"Bearer {ledger.token}"
            stored, sent = _guesses(http.get(ledger.game_id)), Counter(ledger.acknowledged)
            tally["acknowledged"] += sent.total()
            tally["lost"] += (sent - stored).total()
            if ledger.unanswered:
                tally["in flight"] += 1
                tally["in flight but stored"] += stored[ledger.unanswered["word"]]
                sent[ledger.unanswered["word"]] += 1
                stored = _guesses(http.post(f"{ledger.game_id}/moves", json=ledger.unanswered))
                tally["lost"] += not stored[ledger.unanswered["word"]]
            tally["doubled"] += (stored - sent).total()
    return tally


def _guesses(response: httpx.Response) -> Counter[str]:
    rows = response.json()["boards"][0]["rows"] if response.is_success else []
    return Counter(row["word"] for row in rows)


def kill_repeatedly(database: str, kills: int) -> Counter[str]:
    dice = random.Random(0)
    tally: Counter[str] = Counter()
    ledgers: list[Ledger] = []
    for done in range(kills + 1):
        with serving("--database", database, **NO_RATE_LIMITS) as server:
            tally.update(audit(server, ledgers))
            if done < kills:
                ledgers = asyncio.run(play_and_kill(server, dice.uniform(0.05, 0.5)))
    return tally
