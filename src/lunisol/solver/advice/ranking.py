"""Finding the most promising guesses in a dictionary, with bounded work."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lunisol.solver.advice.estimates import Field, Outlook, fit_drag, foresee
from lunisol.solver.advice.guesses import Guesses

Indexes = NDArray[np.intp]

CLUES_PER_ROUND = 1 << 24

_KEPT = 48
_CUT = 8
_SMALLEST_SAMPLE = 8
_MARGIN = 0.03
"""In guesses per answer. An estimate can't tell so little apart, so the familiar word wins."""


class Ranking(NamedTuple):
    guesses: Guesses
    """The best few and the best familiar few, in order. Each may win or tells something."""
    drag: float
    settled: bool
    """Whether the first is proven best already, with no search."""


def rank(candidates: Guesses, allowed: Guesses, field: Field, wanted: int, clues: int) -> Ranking:
    """Rank enough guesses to name the `wanted` best, marking about `clues` clues a round."""
    if field.guesses_left == 1 or len(field.words) <= 2:
        return _rank_all(candidates, field, complete=True)
    familiar = allowed.only(allowed.familiar)
    if len(field.words) * (len(candidates.words) + len(familiar.words)) <= clues // _CUT:
        quick = _rank_all(_without_repeats(candidates.plus(familiar)), field, complete=True)
        if _is_unbeatable(quick.guesses, field, wanted):
            return quick
    shortlist = _screen(allowed, field, clues)
    return _rank_all(shortlist, field, complete=shortlist is allowed)


def _is_unbeatable(best: Guesses, field: Field, wanted: int) -> bool:
    """The words left out can't win at once, so none does better than two guesses an answer."""
    outlook = foresee(best.words[:wanted], field)
    as_good = outlook.exact & (outlook.lost == 0) & (outlook.least <= 2 * len(field.words))
    return int(as_good.sum()) == wanted


def _screen(guesses: Guesses, field: Field, clues: int) -> Guesses:
    """Try all on a sample of the answers, the better ones on a larger sample, and so on."""
    fewest = max(clues // len(field.words), _KEPT)
    while len(guesses.words) > fewest:
        sample = field.sample(max(clues // len(guesses.words), _SMALLEST_SAMPLE))
        outlook = foresee(guesses.words, sample)
        count = max(len(guesses.words) // _CUT, fewest)
        guesses = guesses.only(np.sort(_leaders(guesses, outlook, len(sample.words), count)))
    return guesses


def _rank_all(guesses: Guesses, field: Field, *, complete: bool) -> Ranking:
    size = len(field.words)
    outlook = foresee(guesses.words, field)
    order = _leaders(guesses, outlook, size, _KEPT)
    order = order[(outlook.splits.wins[order] > 0) | (outlook.splits.groups[order] > 1)]
    settled = complete and len(order) > 0 and _meets_bound(outlook, int(order[0]), field)
    return Ranking(guesses.only(order), fit_drag(outlook, size), settled)


def _meets_bound(outlook: Outlook, first: int, field: Field) -> bool:
    if field.guesses_left <= 2:
        return True
    return bool(outlook.exact[first] and outlook.least[first] == outlook.least.min())


def _leaders(guesses: Guesses, outlook: Outlook, size: int, count: int) -> Indexes:
    """The best `count` guesses, best first, with a few of the places kept for familiar words.

    Fewest losses come first, then fewest guesses. Among equals: familiar, may win, leaves less.
    """
    totals = outlook.totals(fit_drag(outlook, size))
    totals += _MARGIN * size * ~(guesses.familiar | outlook.exact)
    costs = totals + outlook.lost * (totals.max(initial=0) + 1)
    keys = outlook.splits.squares, -outlook.splits.wins, ~guesses.familiar, costs

    def first(among: Indexes, places: int) -> Indexes:
        if len(among) > places:  # Sorting them all would take as long as marking them did.
            among = among[costs[among] <= np.partition(costs[among], places)[places]]
        return among[np.lexsort([key[among] for key in keys])[:places]]

    kept = count // _CUT
    familiar = first(np.flatnonzero(guesses.familiar), kept)
    return first(np.union1d(first(np.arange(len(costs)), count - kept), familiar), count)


def _without_repeats(guesses: Guesses) -> Guesses:
    _, firsts = np.unique(guesses.words, return_index=True)
    return guesses.only(np.sort(firsts))
