"""The exact search, in words."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lunisol.rules.marking import counts_clue, marks_clue
from lunisol.solver.clues import clue_table
from lunisol.solver.exact.crew import Crew
from lunisol.solver.exact.hard import find_traits, no_traits
from lunisol.solver.exact.memo import NO_GUESS, new_memo
from lunisol.solver.exact.node import Node
from lunisol.solver.exact.race import Progress, unreported
from lunisol.solver.exact.strategy import Strategy
from lunisol.solver.exact.workspace import Workspace
from lunisol.solver.kernel import core_count

MAX_CELLS = 250_000_000
"""The most candidates times guesses: the table is held whole, at one or two bytes a cell."""
_MEMO_BITS = 21


class Verdict(NamedTuple):
    guess: str
    total: int
    """The guesses needed from here, this one included, summed over the candidates."""


class Search:
    """Perfect play from one position: the least total among strategies that are sure to win.

    `guesses` are those legal now; the candidates always are. `marks` says whether clues show marks
    or only counts. `budget` caps the work of all calls together, in units of about a nanosecond,
    and keeps the search on one thread so that its outcome is repeatable; past it they raise
    `OutOfBudgetError`. With `width`, only so many guesses are tried at each position, so a total
    can be reached but is not proven least.
    """

    def __init__(
        self,
        candidates: Sequence[str],
        guesses: Sequence[str],
        *,
        guesses_left: int,
        marks: bool = True,
        hard: bool = False,
        budget: int | None = None,
        width: int | None = None,
        threads: int | None = None,
    ) -> None:
        secrets = list(dict.fromkeys(map(str, candidates)))
        self._preferred = list(map(str, guesses))
        words = self._words = list(dict.fromkeys(secrets + self._preferred))
        _check(len(secrets), len(words), marks, hard)
        self._numbers = {word: number for number, word in enumerate(words)}
        self._disclose = marks_clue if marks else counts_clue

        clues = clue_table(words, secrets, marks=marks, threads=threads)
        highest = int(clues.max())
        clues = clues.astype(np.min_scalar_type(highest), copy=False)
        traits = find_traits(secrets, words) if hard else no_traits(secrets)
        meter = np.array([0, np.iinfo(np.int64).max if budget is None else budget], np.int64)
        width = min(width or len(words), len(words))
        crew_size = (threads or core_count()) if budget is None else 1
        self._crew = Crew(
            [
                Workspace(clues, highest + 1, traits, width, new_memo(_MEMO_BITS), meter.copy())
                for _ in range(crew_size)
            ]
        )

        columns = np.arange(len(words), dtype=np.int32)
        rows = columns[: len(secrets)]
        left = min(guesses_left, len(secrets) + 1)  # One wasted guess, then each candidate in turn.
        self._root = Node(clues, rows, rows, columns, rows[:0], left)
        self._ceiling = len(secrets) * left + 1

    def total(
        self, guess: str, below: int | None = None, progress: Progress = unreported
    ) -> int | None:
        """The least total that starts with this guess. None if there is none, or none `below`."""
        cutoff = self._ceiling if below is None else min(int(below), self._ceiling)
        return self._crew.total_after(self._root, self._number(guess), cutoff, progress)

    def strategy(self, guess: str) -> Strategy | None:
        """A way to reach `total(guess)`."""
        if self.total(guess) is None:
            return None
        return self._strategy(self._root, self._number(guess))

    def best(self) -> Verdict | None:
        """The best guess, if any is sure to win. Among equals, the first in `guesses`."""
        total, found = self._crew.least(self._root, 0, self._ceiling)
        if found == NO_GUESS:
            return None
        scores = self._crew.options(self._root).scores
        promising = (3 * len(self._root.rows) - scores <= total).tolist()  # As in `score_bound`.
        for word in self._preferred:
            number = self._numbers[word]
            if number == found or (promising[number] and self.total(word, below=total + 1)):
                return Verdict(word, total)
        return Verdict(self._words[found], total)

    def rank(self, count: int, progress: Progress = unreported) -> list[Verdict]:
        """The best guesses, best first, of those that tell something and can be sure to win."""
        findings = self._crew.rank(self._crew.options(self._root), count, self._ceiling, progress)
        return [Verdict(self._words[guess], total) for total, guess in findings]

    def stop(self) -> None:
        """From any thread: make the running call, and every later one, raise `OutOfBudgetError`."""
        self._crew.stop()

    def _number(self, guess: str) -> int:
        if guess not in self._numbers:
            raise ValueError(f"{guess!r} is not among the guesses")
        return self._numbers[guess]

    def _strategy(self, node: Node, guess: int) -> Strategy:
        """Every node here shares the root's table, so a guess's column is its number."""
        word, branches = self._words[guess], {}
        for part in self._crew.children(node, guess):
            first = int(part.candidates[0])
            reply = first if len(part.rows) <= 2 else self._crew.least(part, 0, self._ceiling).guess
            branches[self._disclose(self._words[first], word)] = self._strategy(part, reply)
        total = len(node.rows) + sum(branch.total for branch in branches.values())
        return Strategy(word, total, branches)


def _check(candidates: int, guesses: int, marks: bool, hard: bool) -> None:
    if candidates == 0:
        raise ValueError("there are no possible answers")
    if hard and not marks:
        raise ValueError("hard mode needs clues that show each letter's mark")
    if candidates * guesses > MAX_CELLS:
        raise ValueError(
            f"{candidates:,} answers times {guesses:,} guesses is over the limit of {MAX_CELLS:,}"
        )
