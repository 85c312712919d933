"""Putting a position to the exact search, when that can be afforded."""

from lunisol.rules.view import Difficulty
from lunisol.solver.advice.estimates import PossibleAnswers
from lunisol.solver.advice.guesses import Guesses
from lunisol.solver.exact import OutOfBudgetError, Search

_BUDGET = 250_000_000
_MOST_ANSWERS = 300
_MOST_CLUES = 4_000_000


def affordable_search(
    answers: PossibleAnswers,
    allowed: Guesses,
    favourites: Guesses,
    difficulty: Difficulty,
    *also: str,
) -> Search:
    """A search with a budget of its own, so that no answer depends on what was asked before.

    Raises `OutOfBudgetError` if the position is too large, or the difficulty is one that the search
    does not play. `also` are guesses to be asked about, which need not be allowed.
    """
    size = len(answers.words)
    too_large = size > _MOST_ANSWERS or size * len(allowed.words) > _MOST_CLUES
    if too_large or difficulty is Difficulty.STRICT:
        raise OutOfBudgetError
    # The search gives a tie to the earlier word, so all the familiar ones come first.
    first = favourites.words[favourites.familiar]
    return Search(
        answers.words.tolist(),
        [*first.tolist(), *allowed.words.tolist(), *also],
        guesses_left=answers.guesses_left,
        marks=answers.marks,
        hard=difficulty is Difficulty.HARD,
        budget=_BUDGET,
        threads=answers.threads,
    )
