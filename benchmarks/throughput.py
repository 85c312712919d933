"""Guesses a second over HTTP, beside a bare handler and with a million games stored.

python -m benchmarks.throughput [--workers N] [--postgresql]
"""

import argparse
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import count

from benchmarks.load import Load, measure, one_visit
from lunisol.app.service import Service
from lunisol.app.settings import Settings
from lunisol.features.installed import FEATURES
from tests.support.bare_http import Behaviour, Connection
from tests.support.history import fill
from tests.support.postgres import Postgres
from tests.support.servers import NO_RATE_LIMITS, SERVE, Server, serving

_GAMES_PER_PLAYER = 20


async def add_note(connection: Connection) -> None:
    note = {"turn": connection.dice.randrange(1000), "word": "crane"}
    await connection.post("/notes", note, counts=True)


def empty_databases(stack: ExitStack, postgresql: bool) -> Iterator[str]:
    if postgresql:
        yield from iter(stack.enter_context(Postgres()).new_database, None)
    folder = stack.enter_context(tempfile.TemporaryDirectory())
    yield from (f"sqlite:///{folder}/{number}.db" for number in count())


def filled(database: str, games: int) -> str:
    with Service(Settings(database=database), FEATURES) as service:
        fill(service, games, games // _GAMES_PER_PLAYER)
    return database


def report(servers: dict[str, Server], loads: dict[str, list[Load]]) -> None:
    print("| server | a second | to the row above | p50 ms | p99 ms | largest process, MB |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    above = None
    for name, runs in loads.items():
        rate = statistics.median(run.per_second for run in runs)
        p50 = statistics.median(run.p50_ms for run in runs)
        p99 = statistics.median(run.p99_ms for run in runs)
        ratio = f"{rate / above:.2f}×" if above else ""
        memory = servers[name].megabytes()
        print(f"| {name} | {rate:,.0f} | {ratio} | {p50:.0f} | {p99:.0f} | {memory:.0f} |")
        above = rate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workers", default="1")
    parser.add_argument("--postgresql", action="store_true", help="use a throw-away PostgreSQL")
    parser.add_argument("--games", type=int, default=1_000_000, help="stored in the last row")
    parser.add_argument("--seconds", type=float, default=6)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()

    with ExitStack() as stack:
        databases = empty_databases(stack, options.postgresql)
        contenders: dict[str, tuple[tuple[str, ...], str, Behaviour]] = {
            "bare handler": (("-m", "benchmarks.baseline"), next(databases), add_note),
            "Lunisol": (SERVE, next(databases), one_visit),
        }
        if options.games:
            stored = filled(next(databases), options.games)
            contenders[f"Lunisol, {options.games:,} games stored"] = (SERVE, stored, one_visit)
        shared = {"LUNISOL_WORKERS": options.workers, **NO_RATE_LIMITS}
        servers = {
            name: stack.enter_context(serving(command=command, LUNISOL_DATABASE=database, **shared))
            for name, (command, database, _) in contenders.items()
        }
        loads: dict[str, list[Load]] = {name: [] for name in contenders}
        for _ in range(options.rounds):  # In turn, so that a noisy minute hurts all alike.
            for name, (_, _, behaviour) in contenders.items():
                loads[name].append(measure(servers[name].url, options.seconds, behaviour))
        report(servers, loads)


if __name__ == "__main__":
    main()
