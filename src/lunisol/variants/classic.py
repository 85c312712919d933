"""Classic: the plain game, with two harder difficulties."""

from lunisol.rules.difficulty import first_breach
from lunisol.rules.variant import Variant
from lunisol.rules.view import Difficulty, View

_STARS = {Difficulty.NORMAL: "", Difficulty.HARD: "*", Difficulty.STRICT: "**"}


class Classic(Variant):
    name = "classic"
    difficulties = tuple(Difficulty)
    reviewed = True

    def check(self, view: View, word: str) -> None:
        if breach := first_breach(view.difficulty, view.boards[0].rows, word):
            raise breach

    def outcome(self, view: View) -> str:
        return super().outcome(view) + _STARS[view.difficulty]
