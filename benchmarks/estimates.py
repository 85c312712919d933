"""How far estimated skill is from the skill that the exact search proves.

python -m benchmarks.estimates
"""

import random
import statistics
from collections.abc import Iterator

from lunisol.rules.marking import counts_clue, marks_clue, partition
from lunisol.solver.advice.estimates import PossibleAnswers, estimate_guesses, fit_excess_rate
from lunisol.solver.clues import encode
from lunisol.solver.exact import Search
from lunisol.words.language import load_language

_POSITIONS = 20
_PLENTY = 20


def fields(answers: list[str], marks: bool, most: int, dice: random.Random) -> Iterator[list[str]]:
    """What is left after random guesses that fit the clues, once it is small enough to search."""
    disclose = marks_clue if marks else counts_clue
    while True:
        secret, left = dice.choice(answers), answers
        while len(left) > most:
            guess = dice.choice(left)
            left = partition(left, guess, disclose)[disclose(secret, guess)]
        if len(left) >= 10:
            yield left


def errors(left: list[str], guesses: list[str], played: list[str], marks: bool) -> list[float]:
    """In points of skill. The first is the true cost of playing the estimate's favourite."""
    outlook = estimate_guesses(encode(guesses), PossibleAnswers(encode(left), marks, _PLENTY, None))
    estimates = outlook.totals(fit_excess_rate(outlook, len(left)))
    search = Search(left, guesses, guesses_left=_PLENTY, marks=marks)
    best = search.best()
    assert best

    def error(word: str) -> float:
        estimated = float(estimates[guesses.index(word)] - estimates.min())
        return 100 * abs((search.total(word) or 0) - best.total - estimated) / len(left)

    return [error(word) for word in [guesses[int(estimates.argmin())], *played]]


def main() -> None:
    english = load_language("en")
    games = [
        (f"Classic, {n} letters", n, True, 150, english.guesses.of_length(n)) for n in (4, 5, 7)
    ]
    games.append(("Moons and Suns, 5 letters", 5, False, 50, iter(english.answers())))
    print("| game | mean error | 95th percentile | cost of the estimate's best guess |")
    print("| --- | ---: | ---: | ---: |")
    for name, length, marks, most, words in games:
        answers, guesses, dice = list(english.answers(length)), list(words), random.Random(0)
        regrets, found = [], []
        for _, left in zip(range(_POSITIONS), fields(answers, marks, most, dice), strict=False):
            played = dice.sample(left, 4) + dice.sample(answers, 2)
            regret, *rest = errors(left, guesses, played, marks)
            regrets.append(regret)
            found += rest
        mean, high = statistics.mean(found), statistics.quantiles(found, n=20)[-1]
        print(f"| {name} | {mean:.1f} | {high:.1f} | {statistics.mean(regrets):.1f} |", flush=True)


if __name__ == "__main__":
    main()
