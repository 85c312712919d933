"""Moons and Suns: guesses of any length, and only counts as clues."""

from collections.abc import Sequence
from datetime import date

from lunisol.rules.lexicon import SECRET_LENGTHS
from lunisol.rules.marking import Disclosure, counts_clue, marks_clue
from lunisol.rules.moves import MoveKind
from lunisol.rules.refusal import RefusedError
from lunisol.rules.share import ShareWriter, Symbols
from lunisol.rules.variant import Variant
from lunisol.rules.view import View

_LONG_WORDS = range(7, SECRET_LENGTHS.stop)
_LENGTHS_FROM_MONDAY = ((3,), (4,), (4,), (5,), (5,), (6,), _LONG_WORDS)
_FULL_SCORE = 150
_WRONG_GUESS_COST = 5


class MoonsAndSuns(Variant):
    name = "suns"
    any_length = True
    reviewed = True
    symbols = Symbols(emoji="⚪🌑🟡", contrast="⚪🌙🌞", label_keys=("neither", "moon", "sun"))

    def lengths(self, day: date | None) -> Sequence[int]:
        return SECRET_LENGTHS if day is None else _LENGTHS_FROM_MONDAY[day.weekday()]

    def max_guesses(self, length: int, boards: int) -> int:
        return 99 if length in _LONG_WORDS else 20

    def prices(self, length: int) -> dict[MoveKind, int]:
        return {MoveKind.REVEAL: 10 * length, MoveKind.HINT: 10}

    def check(self, view: View, word: str) -> None:
        if any(row.word == word for row in view.boards[0].rows):
            raise RefusedError("already_guessed", f"You have already guessed “{word}”.")

    def disclosure(self, revealed: bool) -> Disclosure:
        return marks_clue if revealed else counts_clue

    def score(self, guesses: int, max_guesses: int, spent: int) -> int:
        return max(1, _FULL_SCORE - _WRONG_GUESS_COST * (guesses - 1) - spent)

    def share(self, view: View, writer: ShareWriter) -> list[str]:
        lines = self.grid(view.boards[0], writer)
        for aid in reversed(view.aids):
            lines.insert(aid.after, f"— {writer.say(aid.kind)} —")
        return [writer.title(self.name), *lines, writer.say("score", score=view.score)]
