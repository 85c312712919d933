"""Putting a position to the exact search, when that can be afforded."""

from lunisol.rules.view import Difficulty
from lunisol.solver.advice.estimates import PossibleAnswers
from lunisol.solver.advice.guesses import Guesses
from lunisol.solver.exact import OutOfBudgetError, Search, Verdict

_BUDGET = 250_000_000
_MOST_ANSWERS = 300
_MOST_CLUES = 4_000_000


class Prover:
    """Each question has a budget of its own, so no answer depends on what was asked before.

    An answer is None if no strategy is sure to win. If finding out is too dear, or the difficulty
    is one that the search does not play, the question raises `OutOfBudgetError`.
    """

    def __init__(
        self,
        answers: PossibleAnswers,
        allowed: Guesses,
        favourites: Guesses,
        difficulty: Difficulty,
    ) -> None:
        self._answers = answers
        self._allowed = allowed
        self._favourites = favourites
        self._difficulty = difficulty

    def best(self) -> Verdict | None:
        return self._search().best()

    def total(self, word: str) -> int | None:
        return self._search(word).total(word)

    def _search(self, *also: str) -> Search:
        size = len(self._answers.words)
        too_large = size > _MOST_ANSWERS or size * len(self._allowed.words) > _MOST_CLUES
        if too_large or self._difficulty is Difficulty.STRICT:
            raise OutOfBudgetError
        return Search(
            self._answers.words.tolist(),
            [*self._preferred(), *also],
            guesses_left=self._answers.guesses_left,
            marks=self._answers.marks,
            hard=self._difficulty is Difficulty.HARD,
            budget=_BUDGET,
            threads=self._answers.threads,
        )

    def _preferred(self) -> list[str]:
        """The search gives a tie to the earlier word, so all the familiar ones come first."""
        first = self._favourites.words[self._favourites.familiar]
        return [*first.tolist(), *self._allowed.words.tolist()]
