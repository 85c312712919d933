"""What guesses are worth, judged by the sizes of the groups they leave.

A total is the number of guesses still to be made, summed over the possible answers. A group of m
words needs at least 2m - 1, and is estimated to need `2m - 1 + drag * excess(m)`. docs/solver.md
explains how a position sets its own drag.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lunisol.solver.clues import Splits, Words, split

Counts = NDArray[np.int64]

_GROWTH = 1.3  # Fitted to searched totals, which benchmarks/estimates.py compares it with.
_FIXED_POINT = 1 << 12


class Field(NamedTuple):
    """The possible answers, and the terms on which they are guessed at."""

    words: Words
    marks: bool
    guesses_left: int
    threads: int | None

    def sample(self, size: int) -> Field:
        """The same words every time, so that a verdict never changes."""
        chosen = np.random.RandomState(0).permutation(len(self.words))[:size]
        return self._replace(words=self.words[chosen])


class Outlook(NamedTuple):
    """One entry per guess."""

    splits: Splits
    least: Counts
    """No strategy has a smaller total."""
    excess: Counts
    lost: Counts
    """The answers that are sure not to be found in time."""
    exact: NDArray[np.bool_]
    """Whether `least` and `lost` are just what best play gives."""

    def totals(self, drag: float) -> NDArray[np.float64]:
        return self.least + drag * self.excess


def foresee(guesses: Words, field: Field) -> Outlook:
    size, left = len(field.words), field.guesses_left
    costs = _excess(np.arange(size + 1))
    splits = split(guesses, field.words, marks=field.marks, costs=costs, threads=field.threads)
    zeros = np.zeros(len(guesses), np.int64)
    if left == 1:
        return Outlook(splits, zeros + size, zeros, size - splits.wins, zeros == 0)
    if left == 2:  # The last guess wins for one word of each group.
        return Outlook(splits, 2 * size - splits.wins, zeros, size - splits.groups, zeros == 0)
    least = 3 * size - splits.wins - splits.groups
    return Outlook(splits, least, splits.cost, zeros, splits.largest <= 2)


def fit_drag(outlook: Outlook, size: int) -> float:
    """The drag at which the estimate for the whole field is that of its best guess."""
    progress = _excess(np.array([size]))[0] - outlook.excess
    useful = progress > 0
    drags = (outlook.least - (2 * size - 1))[useful] / progress[useful]
    return max(0.0, float(drags.min())) if len(drags) else 0.0


def _excess(sizes: Counts) -> Counts:
    """Integers, so that sums do not depend on their order and equal splits score the same."""
    halvings = np.log2(np.maximum(sizes, 2) / 2)
    excess: Counts = np.rint(sizes * halvings**_GROWTH * _FIXED_POINT).astype(np.int64)
    return excess
