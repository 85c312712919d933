"""A plan for every clue."""

from collections.abc import Mapping
from typing import NamedTuple

from lunisol.rules.marking import Clue, Mark

_SIGNS = {Mark.EXACT: "E", Mark.NEAR: "n", Mark.ABSENT: "."}


class Strategy(NamedTuple):
    guess: str
    total: int
    """The guesses from here on, summed over the candidates."""
    next: Mapping[Clue, "Strategy"]
    """What to do after each clue but a win."""

    def as_json(self) -> dict[str, object]:
        branches = {_notation(clue): branch.as_json() for clue, branch in self.next.items()}
        return {"guess": self.guess} | (
            {"next": dict(sorted(branches.items()))} if branches else {}
        )


def _notation(clue: Clue) -> str:
    if clue.marks is None:
        return f"{clue.exact},{clue.near}"
    return "".join(_SIGNS[mark] for mark in clue.marks)
