"""How long a warm worker takes over a review, and what reviews cost the players who are guessing.

python -m benchmarks.review
"""

import argparse
import random
import statistics
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import httpx

from benchmarks.load import Load, measure
from lunisol.library.vocabulary import answer_pool
from lunisol.rules.marking import Clue, Mark
from lunisol.words.language import load_language
from tests.support.bare_http import Json
from tests.support.servers import NO_RATE_LIMITS, Server, serving

_REVIEWERS = 12
"""More than the queue holds."""


class Kind(NamedTuple):
    name: str
    games: int
    variant: str = "classic"
    language: str = "en"
    length: int = 5
    difficulty: str = "normal"
    challenge: bool = False


KINDS = [
    Kind("Classic, 5 letters", 30),
    Kind("Classic, 5 letters, hard", 20, difficulty="hard"),
    Kind("Classic, 5 letters, Bulgarian", 20, language="bg"),
    Kind("Moons and Suns, 5 letters", 15, "suns"),
    Kind("Moons and Suns, 5 letters, Bulgarian", 6, "suns", "bg"),
    Kind("Classic challenge, 10 letters, Bulgarian", 4, language="bg", length=10, challenge=True),
]


class Player:
    """Guesses any answer that fits the clues."""

    def __init__(self, url: str, seed: int) -> None:
        self._http = httpx.Client(base_url=f"{url}api/v1", timeout=300, trust_env=False)
        self._dice = random.Random(seed)
        self._post("/players", {})

    def play(self, kind: Kind) -> str:
        pool = answer_pool(load_language(kind.language), kind.length)
        asked: Json = {"variant": kind.variant, "language": kind.language}
        if kind.challenge:
            challenge = self._post("/challenges", asked | {"word": self._dice.choice(list(pool))})
            asked |= {"mode": "challenge", "challenge": challenge["id"]}
        else:
            asked |= {"mode": "practice", "length": kind.length, "difficulty": kind.difficulty}
        view, possible = self._post("/games", asked), pool.everything
        while view["status"] == "playing":
            word = self._dice.choice(list(pool.words(possible)))
            move = {"turn": view["turn"], "kind": "guess", "word": word}
            view = self._post(f"/games/{view['id']}/moves", move)
            row = view["boards"][0]["rows"][-1]
            marks = row["marks"] and tuple(map(Mark, row["marks"]))
            possible &= pool.fitting(word, Clue(row["exact"], row["near"], marks))
        return str(view["id"])

    def review(self, game: str) -> httpx.Response:
        return self._http.get(f"/games/{game}/review")

    def _post(self, path: str, body: Json) -> Json:
        answer: Json = self._http.post(path, json=body).raise_for_status().json()
        return answer


def time_reviews(server: Server) -> None:
    player = Player(server.url, 0)
    print("| game | first, s | then: median, s | slowest, s | verdicts proven | worker, MB |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    for kind in KINDS:
        seconds, proven = [], []
        for _ in range(1 + kind.games):
            game, began = player.play(kind), time.perf_counter()
            review = player.review(game).raise_for_status()
            seconds.append(time.perf_counter() - began)
            proven += [step["proven"] for step in review.json()["steps"]]
        first, *warm = seconds
        times = f"{first:.1f} | {statistics.median(warm):.2f} | {max(warm):.2f}"
        share, memory = statistics.mean(proven), server.megabytes()
        print(f"| {kind.name} | {times} | {share:.0%} | {memory:.0f} |", flush=True)


def keep_asking(player: Player, stop: threading.Event) -> Counter[int]:
    """Each game is new, so the cache is no help."""
    statuses: Counter[int] = Counter()
    game = player.play(KINDS[0])
    while not stop.is_set():
        response = player.review(game)
        statuses[response.status_code] += not stop.is_set()
        if response.status_code == httpx.codes.TOO_MANY_REQUESTS:
            stop.wait(int(response.headers["retry-after"]))
        else:
            response.raise_for_status()
            game = player.play(KINDS[0])
    return statuses


def measure_beside_reviews(server: Server, seconds: float, seed: int) -> tuple[Load, Counter[int]]:
    players = [Player(server.url, seed * _REVIEWERS + each) for each in range(_REVIEWERS)]
    stop = threading.Event()
    with ThreadPoolExecutor(_REVIEWERS) as threads:
        asking = [threads.submit(keep_asking, player, stop) for player in players]
        try:
            load = measure(server.url, seconds)
        finally:
            stop.set()
        return load, sum((each.result() for each in asking), Counter())


def compare_throughput(server: Server, seconds: float, rounds: int) -> None:
    alone, beside, statuses = [], [], Counter[int]()
    for number in range(1, rounds + 1):  # In turn, so that a noisy minute hurts both alike.
        alone.append(measure(server.url, seconds))
        load, seen = measure_beside_reviews(server, seconds, number)
        beside.append(load)
        statuses += seen
    print("\n| guesses | a second | ratio | p99 ms | reviews made | answered 429 |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    usual = statistics.median(load.per_second for load in alone)
    for name, loads, seen in ("alone", alone, Counter()), ("review queue full", beside, statuses):
        rate = statistics.median(load.per_second for load in loads)
        p99 = statistics.median(load.p99_ms for load in loads)
        print(
            f"| {name} | {rate:,.0f} | {rate / usual:.2f} | {p99:.0f} | {seen[200]} | {seen[429]} |"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=6)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        serving("--data-dir", folder, **NO_RATE_LIMITS) as server,
    ):
        time_reviews(server)
        compare_throughput(server, options.seconds, options.rounds)


if __name__ == "__main__":
    main()
