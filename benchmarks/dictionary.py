"""Lunisol's dictionary format beside its peers, and packing time against the number of words.

    python benchmarks/dictionary.py [LIST ...]

A list has one word a line, and may be compressed with xz. The default is the shipped English and
Bulgarian. The peers are in the `bench` dependency group.
"""

import argparse
import lzma
import os
import random
import tempfile
import time
from collections.abc import Callable, Container, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import ducer
import marisa_trie
import psutil

from lunisol.words.language import load_language
from lunisol.words.packed import Dictionary, pack

ROUNDS = 5
PROBES = 100_000
GROWTH = (100_000, 1_000_000, 10_000_000)


class Format(NamedTuple):
    write: Callable[[list[str]], bytes]
    open: Callable[[Path], Container[object]]
    takes_bytes: bool = False


def as_text(words: list[str]) -> bytes:
    return "".join(f"{word}\n" for word in words).encode()


def as_set(text: bytes) -> set[str]:
    return set(text.decode().splitlines())


FORMATS = {
    "Lunisol": Format(pack, Dictionary.open),
    "Lunisol, the first time": Format(pack, lambda path: Dictionary.from_bytes(path.read_bytes())),
    "text, into a `set`": Format(as_text, lambda path: as_set(path.read_bytes())),
    "`xz -9e`, into a `set`": Format(
        lambda words: lzma.compress(as_text(words), preset=9 | lzma.PRESET_EXTREME),
        lambda path: as_set(lzma.decompress(path.read_bytes())),
    ),
    "marisa-trie": Format(
        lambda words: marisa_trie.Trie(words).tobytes(),
        lambda path: marisa_trie.Trie().load(str(path)),
    ),
    "ducer (Rust `fst`)": Format(
        lambda words: bytes(ducer.Set.build(":memory:", (word.encode() for word in words))),
        lambda path: ducer.Set(path.read_bytes()),
        takes_bytes=True,
    ),
}


class Trial(NamedTuple):
    open_seconds: float
    memory: int
    lookup_seconds: float
    found: int


def trial(name: str, path: Path, probes: list[str]) -> Trial:
    """Runs in a new process, so that no memory freed earlier is there to be reused."""
    keys = [probe.encode() for probe in probes] if FORMATS[name].takes_bytes else probes
    process = psutil.Process()
    resident = process.memory_info().rss
    start = time.process_time()
    words = FORMATS[name].open(path)
    open_seconds = time.process_time() - start
    memory = process.memory_info().rss - resident
    start = time.process_time()
    found = sum(key in words for key in keys)
    return Trial(open_seconds, memory, time.process_time() - start, found)


def best_trials(paths: dict[str, Path], words: list[str]) -> dict[str, Trial]:
    """The formats take turns, so that a busy moment does not fall on just one of them."""
    probes = random.Random(0).choices(words, k=PROBES)
    trials: dict[str, list[Trial]] = {name: [] for name in paths}
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for _ in range(ROUNDS):
            for name, path in paths.items():
                trials[name].append(pool.submit(trial, name, path, probes).result())
    best = {name: Trial(*map(min, zip(*runs, strict=True))) for name, runs in trials.items()}
    if missing := [name for name, result in best.items() if result.found != PROBES]:
        raise SystemExit(f"{missing[0]} lost some words")
    return best


def compare(title: str, words: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LUNISOL_CACHE_DIR"] = folder  # The first round fills it.
        paths = {name: Path(folder, str(number)) for number, name in enumerate(FORMATS)}
        sizes = {name: path.write_bytes(FORMATS[name].write(words)) for name, path in paths.items()}
        results = best_trials(paths, words)
    plain, ducers = results["text, into a `set`"], results["ducer (Rust `fst`)"]
    print(
        f"| {title}, {len(words):,} words | bytes | open, ms | ÷ ducer | memory, MB | ÷ set ",
        end="",
    )
    print("| look-ups a second |\n| --- |" + " ---: |" * 6)
    for name, result in results.items():
        print(
            f"| {name} | {sizes[name]:,} "
            f"| {result.open_seconds * 1e3:.1f} | {result.open_seconds / ducers.open_seconds:.1f} "
            f"| {result.memory / 1e6:.1f} | {result.memory / max(plain.memory, 1):.3f} "
            f"| {round(PROBES / result.lookup_seconds, -3):,.0f} |"
        )
    print(flush=True)


def enciphered(words: Sequence[str], size: int) -> list[str]:
    """The list again and again, its letters shuffled anew each time and a number in front.

    Unlike plain copies, these share next to nothing, so the automaton grows with the words.
    """
    alphabet = sorted(set().union(*words))
    dice = random.Random(0)
    ciphers = (
        (
            f"{copy} ",
            str.maketrans("".join(alphabet), "".join(dice.sample(alphabet, len(alphabet)))),
        )
        for copy in count()
    )
    copies = (prefix + word.translate(cipher) for prefix, cipher in ciphers for word in words)
    return list(islice(copies, size))


def show_growth(words: list[str]) -> None:
    print("| words | bytes | packing, s | µs a word |\n|" + " ---: |" * 4)
    for size in GROWTH:
        grown = enciphered(words, size)
        start = time.process_time()
        data = pack(grown)
        seconds = time.process_time() - start
        if len(Dictionary.from_bytes(data)) != size:
            raise SystemExit("packing lost some words")
        print(
            f"| {size:,} | {len(data):,} | {seconds:.1f} | {seconds / size * 1e6:.1f} |", flush=True
        )


def read_list(path: Path) -> list[str]:
    data = path.read_bytes()
    return sorted(as_set(lzma.decompress(data) if path.suffix == ".xz" else data) - {""})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("lists", nargs="*", type=Path, metavar="LIST")
    lists = {path.name: read_list(path) for path in parser.parse_args().lists}
    lists = lists or {code: list(load_language(code).guesses) for code in ("en", "bg")}
    for title, words in lists.items():
        compare(title, words)
    show_growth(max(lists.values(), key=len))


if __name__ == "__main__":
    main()
