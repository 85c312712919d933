"""Verdicts on one position: proven where the exact search can afford it, else estimated."""

from functools import cached_property, lru_cache

from lunisol.rules.view import Difficulty
from lunisol.solver.advice.estimates import Field, Outlook, foresee
from lunisol.solver.advice.guesses import Guesses, allowed_guesses, as_guesses, familiar_words
from lunisol.solver.advice.ranking import CLUES_PER_ROUND, Ranking, rank
from lunisol.solver.clues import encode
from lunisol.solver.exact import OutOfBudgetError, Search, Verdict
from lunisol.solver.position import Position, Puzzle, shows_marks
from lunisol.solver.reports import Appraisal, Reason

_SEARCH_BUDGET = 250_000_000
_MOST_SEARCHED_ANSWERS = 300
_MOST_SEARCHED_CLUES = 4_000_000
_THOROUGH_TURNS = 10
"""Later turns get less work, so that a game of 99 aimless guesses is reviewed in bounded time."""


class Advisor:
    """Advice on a position that at least one word fits. It depends on nothing but the position.

    `wanted` is how many guesses `top` names.
    """

    def __init__(self, position: Position, *, wanted: int = 1, threads: int | None = None) -> None:
        self.position = position
        self._wanted = wanted
        words = encode(list(position.puzzle.pool.words(position.possible())))
        marks = shows_marks(position.puzzle.variant, revealed=position.revealed)
        # A game played elsewhere may allow more guesses than ours.
        self.field = Field(words, marks, max(position.guesses_left, 1), threads)
        self._size = len(words)
        self._thorough = len(position.rows) < _THOROUGH_TURNS
        self._trapped = False  # Set if the search finds that no strategy is sure to win.

    @cached_property
    def best(self) -> Appraisal | None:
        """None if every word that would help is blocked."""
        if self._proof:
            return self._describe(self._proof.guess, self._proof.total, proven=True)
        ranked = self._ranking.guesses.words
        return self.appraise(str(ranked[0])) if len(ranked) else None

    @cached_property
    def everyday(self) -> Appraisal | None:
        """The most promising familiar word, if the best word is an obscure one."""
        ranked = self._ranking.guesses
        familiar = ranked.words[ranked.familiar]
        if not self.best or self.best.word in familiar_words(self.position.puzzle):
            return None
        return self.appraise(str(familiar[0])) if len(familiar) else None

    def top(self) -> list[Appraisal]:
        """The best guess, then the runners-up."""
        if self.best is None:
            return []
        others = [word for word in self._ranking.guesses.words.tolist() if word != self.best.word]
        appraisals = map(self.appraise, others[: self._wanted - 1])
        return [self.best, *sorted(appraisals, key=_badness)]

    def appraise(self, word: str) -> Appraisal:
        """`proven` says that both this word's worth and the best word's are exact."""
        if self._proof and word == self._proof.guess:
            return self._describe(word, self._proof.total, proven=True)
        outlook = self._foresee(word)
        if self._proof is None:
            return self._describe(word, self._estimate(outlook), proven=False, risky=self._trapped)
        if outlook.exact[0]:
            return self._describe(word, int(outlook.least[0]), proven=True)
        try:
            total = self._search(word).total(word)
        except OutOfBudgetError:
            return self._describe(word, self._beside(self._proof, outlook), proven=False)
        if total is None:
            return self._describe(
                word, self._beside(self._proof, outlook), proven=False, risky=True
            )
        return self._describe(word, total, proven=True)

    @cached_property
    def _ranking(self) -> Ranking:
        if self.position == Position(self.position.puzzle):
            return _opening(self.position.puzzle, self._wanted, self.field.threads)
        return self._rank()

    def _rank(self) -> Ranking:
        candidates = as_guesses(self.position.puzzle, self.field.words)
        clues = CLUES_PER_ROUND if self._thorough else CLUES_PER_ROUND // 16
        return rank(candidates, self._allowed, self.field, self._wanted, clues)

    @cached_property
    def _allowed(self) -> Guesses:
        return allowed_guesses(self.position)

    @cached_property
    def _proof(self) -> Verdict | None:
        ranked = self._ranking.guesses
        if not len(ranked.words):
            return None
        settled = None
        if self._ranking.settled:
            word = str(ranked.words[0])
            settled = Verdict(word, int(self._foresee(word).least[0]))
            # Only a search can show that some familiar word is as good as an obscure one.
            if ranked.familiar[0] or self._size <= 2 or self.field.guesses_left <= 2:
                return settled
        try:
            found = self._search().best()
        except OutOfBudgetError:
            return settled
        self._trapped = found is None
        return found if found and not self.position.puzzle.is_blocked(found.guess) else settled

    def _search(self, *also: str) -> Search:
        """Each question gets its own budget, so that no answer depends on what was asked before."""
        difficulty = self.position.puzzle.difficulty
        guesses = self._guesses_to_search()
        return Search(
            self.field.words.tolist(),
            [*guesses, *also],
            guesses_left=self.field.guesses_left,
            marks=self.field.marks,
            hard=difficulty is not Difficulty.NORMAL,
            budget=_SEARCH_BUDGET,
            threads=self.field.threads,
        )

    def _guesses_to_search(self) -> list[str]:
        """In order of preference among equals."""
        if self._size <= 2:
            return []
        if (
            not self._thorough
            or self.position.puzzle.difficulty is Difficulty.STRICT
            or self._size > _MOST_SEARCHED_ANSWERS
            or self._size * len(self._allowed.words) > _MOST_SEARCHED_CLUES
        ):
            raise OutOfBudgetError
        ranked = self._ranking.guesses
        return [*ranked.words[ranked.familiar].tolist(), *self._allowed.words.tolist()]

    def _foresee(self, word: str) -> Outlook:
        return foresee(encode([word]), self.field)

    def _estimate(self, outlook: Outlook) -> float:
        """No worse than going on to try each word in turn."""
        others = self._size - int(outlook.splits.wins[0])
        in_turn = self._size + others * (others + 1) // 2
        return min(float(outlook.totals(self._ranking.drag)[0]), in_turn)

    def _beside(self, proof: Verdict, outlook: Outlook) -> float:
        """An estimate, less the error that the same estimate makes on the proven best guess."""
        error = self._estimate(self._foresee(proof.guess)) - proof.total
        return max(self._estimate(outlook) - error, proof.total, int(outlook.least[0]))

    def _describe(self, word: str, total: float, *, proven: bool, risky: bool = False) -> Appraisal:
        outlook = self._foresee(word)
        groups, largest, squares, wins, _ = (int(column[0]) for column in outlook.splits)
        lost = int(outlook.lost[0])
        return Appraisal(
            word=word,
            reason=self._reason(groups, wins > 0),
            groups=groups,
            largest=largest,
            expected_left=(squares - wins) / self._size,
            expected_guesses=total / self._size,
            win_chance=1 - lost / self._size if proven or outlook.exact[0] else None,
            risky=risky or lost > 0,
            proven=proven,
        )

    def _reason(self, groups: int, may_win: bool) -> Reason:
        last = self.field.guesses_left == 1
        if not may_win:
            if last or groups == 1:
                return Reason.WASTED
            return Reason.SETTLES if groups == self._size else Reason.SPLITS
        if self._size == 1:
            return Reason.ONLY_WORD
        if last:
            return Reason.LAST_CHANCE
        return Reason.WINS_OR_SETTLES if groups == self._size else Reason.WINS_OR_SPLITS


@lru_cache(maxsize=16)
def _opening(puzzle: Puzzle, wanted: int, threads: int | None) -> Ranking:
    """The costliest ranking of a game, and the same for every game of a puzzle."""
    return Advisor(Position(puzzle), wanted=wanted, threads=threads)._rank()


def _badness(appraisal: Appraisal) -> tuple[bool, float, float]:
    chance = 1 if appraisal.win_chance is None else appraisal.win_chance
    return appraisal.risky, -chance, round(appraisal.expected_guesses, 2)
