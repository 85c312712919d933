"""Perfect play from the start of a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lunisol.rules.marking import Disclosure, marks_clue, partition
from lunisol.solver.exact.parallel_ranking import Progress
from lunisol.solver.exact.search import Search, Verdict, fits
from lunisol.solver.exact.strategy import Strategy


class Proof(NamedTuple):
    ranking: Sequence[Verdict]
    """Empty if no opener is sure to win."""
    strategy: Callable[[], Strategy | None]
    """Works out the tree for the first in the ranking."""


_NO_WAY = Proof([], lambda: None)


@dataclass(frozen=True)
class Opening:
    answers: Sequence[str]
    guesses: Sequence[str]
    max_guesses: int
    disclose: Disclosure
    hard: bool = False
    width: int | None = None

    def rank(self, count: int, progress: Progress) -> Proof:
        search = self._search(self.answers, self.max_guesses)
        ranking = search.rank(count, progress)
        return Proof(ranking, lambda: search.strategy(ranking[0].guess)) if ranking else _NO_WAY

    def prove(self, opener: str, progress: Progress) -> Proof:
        if not (self.hard or fits(len(self.answers), len(self.guesses))):
            return self._prove_piecemeal(opener, progress)
        search = self._search(self.answers, self.max_guesses)
        total = search.total(opener, progress=progress)
        if total is None:
            return _NO_WAY
        return Proof([Verdict(opener, total)], lambda: search.strategy(opener))

    def _prove_piecemeal(self, opener: str, progress: Progress) -> Proof:
        """With a table for one clue's candidates at a time, in place of one for all the answers."""
        others = [word for word in self.answers if word != opener]
        groups = partition(others, opener, self.disclose)
        branches, done = {}, 0
        for clue, group in sorted(groups.items(), key=lambda item: len(item[1])):
            branch = self._search(group, self.max_guesses - 1).strategy()
            if branch is None:
                return _NO_WAY
            branches[clue], done = branch, done + len(group)
            progress(done / len(others))
        total = len(self.answers) + sum(branch.total for branch in branches.values())
        return Proof([Verdict(opener, total)], lambda: Strategy(opener, total, branches))

    def _search(self, candidates: Sequence[str], left: int) -> Search:
        marks = self.disclose is marks_clue
        return Search(
            candidates,
            self.guesses,
            guesses_left=left,
            marks=marks,
            hard=self.hard,
            width=self.width,
        )
