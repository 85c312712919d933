"""How long a first guess takes, and a bystander's guesses while a heavy request runs.

python -m benchmarks.waiting [--postgresql] [--games N] [ROW ...]
"""

import argparse
import os
import re
import resource
import statistics
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks.throughput import empty_databases, filled
from benchmarks.waiting.heavy import ROWS
from benchmarks.waiting.stage import Stage
from benchmarks.waiting.visitor import Visitor, bystander
from lunisol.app.service import Service
from lunisol.app.settings import Settings
from lunisol.features.installed import FEATURES
from lunisol.words.language import language_codes
from tests.support.servers import NO_RATE_LIMITS, Server, serving

FIRST_GUESS = "first-guess"
_USUAL_OPEN_FILES = 1024
_IDLE_SECONDS = 3
_FEWEST_GAMES = 5000


@contextmanager
def started(database: str, folder: str) -> Iterator[Server]:
    """Only the server is left with the usual soft limit on open files."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (_USUAL_OPEN_FILES, most))
    folders = {"LUNISOL_DATA_DIR": folder, "LUNISOL_CACHE_DIR": folder}
    with serving(LUNISOL_DATABASE=database, **folders, **NO_RATE_LIMITS) as server:
        resource.setrlimit(resource.RLIMIT_NOFILE, (2 * _USUAL_OPEN_FILES, most))
        yield server


def peak_megabytes(server: Server) -> float:
    """The most that it has ever had resident, as Linux records it."""
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) * 1024 / 1e6


def first_guesses(database: str, folder: str) -> None:
    """From the moment that the server answers, the daily game is played in each language."""
    codes = language_codes()
    print(f"| start | ready, s | usual guess, ms | {' | '.join(codes)} | slowest later | peak MB |")
    print("| --- |" + " ---: |" * (len(codes) + 4))
    for name in ("the very first", "the next"):
        began = time.perf_counter()
        with started(database, folder) as server:
            ready, visitor = time.perf_counter() - began, Visitor(server.url)
            firsts = [list(visitor.play(code, "daily"))[1:] for code in codes]
            again = [list(Visitor(server.url).play(code, "daily"))[1:] for code in codes * 4]
            usual = statistics.median(seconds for game in again for seconds in game)
            later = max(seconds for game in firsts for seconds in game[1:])
            ratios = [f"{it / usual:.1f}×" for it in [*(game[0] for game in firsts), later]]
            figures = f"{ready:.1f}", f"{1000 * usual:.1f}", *ratios
            print("|", name, "|", " | ".join(figures), f"| {peak_megabytes(server):.0f} |")


def heavy_requests(stage: Stage, names: Sequence[str]) -> None:
    with bystander(stage.server.url) as waits:
        time.sleep(_IDLE_SECONDS)
    idle = statistics.median(waits)
    print(f"\nThe bystander's idle median is {1000 * idle:.1f} ms.\n")
    print("| meanwhile | takes, s | server's CPU, s | slowest guess, ms | ratio | peak MB |")
    print("| --- |" + " ---: |" * 5)
    worker = stage.server.processes()[0]
    for name in names:
        run = ROWS[name](stage)
        with bystander(stage.server.url) as waits:
            began, used = time.perf_counter(), sum(worker.cpu_times()[:2])
            note = run()
            taken, used = time.perf_counter() - began, sum(worker.cpu_times()[:2]) - used
        title = f"{ROWS[name].__doc__} ({note})" if isinstance(note, str) else ROWS[name].__doc__
        slowest = f"{1000 * max(waits):.0f} | {max(waits) / idle:.0f}×"
        peak = peak_megabytes(stage.server)
        print(f"| {title} | {taken:.2f} | {used:.2f} | {slowest} | {peak:.0f} |", flush=True)


def main() -> None:
    known = [FIRST_GUESS, *ROWS]
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of {', '.join(known)}")
    parser.add_argument("--postgresql", action="store_true", help="use a throw-away PostgreSQL")
    parser.add_argument("--games", type=int, default=300_000, help="stored beforehand")
    options = parser.parse_args()
    if unknown := set(options.rows) - set(known):
        parser.error(f"there is no row {unknown.pop()!r}")
    if options.games < _FEWEST_GAMES:
        parser.error(f"the rows need the players of at least {_FEWEST_GAMES} games")
    if "held-row" in options.rows and not options.postgresql:
        parser.error("only PostgreSQL locks rows")
    # A first review may spend minutes compiling the solver.
    only_if_named = {"review"} if options.postgresql else {"review", "held-row"}
    rows = options.rows or [it for it in known if it not in only_if_named]

    with ExitStack() as stack:
        databases = empty_databases(stack, options.postgresql)
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        if FIRST_GUESS in rows:
            first_guesses(next(databases), folder)
        if heavy := [it for it in rows if it != FIRST_GUESS]:
            database = filled(next(databases), options.games)
            service = stack.enter_context(Service(Settings(database=database), FEATURES))
            heavy_requests(Stage(stack.enter_context(started(database, folder)), service), heavy)
    print(f"\nThe load average was {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores.")


if __name__ == "__main__":
    main()
