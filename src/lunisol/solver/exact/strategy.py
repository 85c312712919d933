"""A plan for every clue."""

from collections.abc import Mapping
from typing import NamedTuple

from lunisol.rules.marking import Clue
from lunisol.solver.typed_rows import write_clue


class Strategy(NamedTuple):
    guess: str
    total: int
    """The guesses from here on, summed over the candidates."""
    next: Mapping[Clue, "Strategy"]
    """What to do after each clue but a win."""

    def as_json(self) -> dict[str, object]:
        branches = {write_clue(clue): branch.as_json() for clue, branch in self.next.items()}
        node: dict[str, object] = {"guess": self.guess}
        return node | {"next": dict(sorted(branches.items()))} if branches else node
