"""The solver's guesses and score at each length, beside guessing any word that fits the clues.

python -m benchmarks.suns [--lang L] [--games N] [--variant V] [--length N]
"""

import argparse
import random
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache, partial
from typing import NamedTuple

from lunisol.library.vocabulary import answer_pool, find_language
from lunisol.rules.lexicon import SECRET_LENGTHS
from lunisol.solver.advice import Advisor
from lunisol.solver.position import Position, Setup
from lunisol.solver.review import solver_game
from lunisol.variants import find_variant


class Result(NamedTuple):
    guesses: int
    score: int


def any_fitting_word(setup: Setup, answer: str, dice: random.Random) -> Result:
    position = Position(setup)
    while position.guesses_left:
        guess = dice.choice(list(setup.pool.words(position.possible())))
        position = position.after(guess, answer)
        if guess == answer:
            made = len(position.rows)
            return Result(made, setup.variant.score(made, setup.max_guesses, 0))
    return Result(setup.max_guesses, 0)


def summary(results: list[Result]) -> str:
    guesses = [result.guesses for result in results]
    error = statistics.stdev(guesses) / len(guesses) ** 0.5
    score = statistics.mean(result.score for result in results)
    return f"{statistics.mean(guesses):.2f} ± {error:.2f} | {max(guesses)} | {score:.1f}"


def table_row(variant: str, code: str, games: int, length: int) -> str:
    language, dice = find_language(code), random.Random(length)
    setup = Setup(find_variant(variant), language, answer_pool(language, length))
    answers = dice.sample(list(setup.pool), min(games, len(setup.pool)))
    advisors = lru_cache(maxsize=4096)(partial(Advisor, threads=1))
    played = filter(None, (solver_game(setup, answer, advisors) for answer in answers))
    solver = [Result(len(game.rows), game.score) for game in played]
    baseline = [any_fitting_word(setup, answer, dice) for answer in setup.pool]
    return f"| {length} | {len(setup.pool):,} | {summary(solver)} | {summary(baseline)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", default="suns")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--length", type=int, choices=SECRET_LENGTHS)
    parser.add_argument("--games", type=int, default=150, help="the solver's, at each length")
    options = parser.parse_args()

    print("| letters | answers | solver: guesses | most | score | baseline | most | score |")
    print("| ---: " * 8 + "|")
    play = partial(table_row, options.variant, options.lang, options.games)
    with ProcessPoolExecutor(2) as processes:
        for row in processes.map(play, [options.length] if options.length else SECRET_LENGTHS):
            print(row, flush=True)


if __name__ == "__main__":
    main()
