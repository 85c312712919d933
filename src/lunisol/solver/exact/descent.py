"""Branch and bound over the guesses at a position."""

from typing import NamedTuple

import numpy as np

from lunisol.solver.exact.bounds import IMPOSSIBLE, score_bound
from lunisol.solver.exact.hard import keep_legal
from lunisol.solver.exact.memo import NO_GUESS, Finding, remember
from lunisol.solver.exact.node import Ids, Node, order_descending
from lunisol.solver.exact.outlook import SETTLED, child, survey
from lunisol.solver.exact.scores import score_guesses
from lunisol.solver.exact.workspace import Workspace, exhausted
from lunisol.solver.kernel import kernel, widen


class Options(NamedTuple):
    node: Node
    columns: Ids
    """The guesses to try, highest score first."""
    scores: Ids
    """By column."""
    branching: int
    """No guess gets more clues than this, here or at any position below."""


@kernel
def list_options(work: Workspace, node: Node) -> Options:
    """The legal guesses, less those that can neither win nor tell any candidates apart."""
    node = keep_legal(work.traits, node)
    scores = score_guesses(work, node)
    for column in range(len(scores)):
        scores[column] *= scores[column] > 1
    columns = order_descending(scores)
    return Options(node, columns[: work.width], scores, widen(scores[columns[0]]))


@kernel
def least_total(work: Workspace, options: Options, floor: int, cutoff: int) -> Finding:
    """The least total if it is below `cutoff`, or else a lower bound that is not.

    `floor` is a known lower bound: a guess that reaches it ends the search. It is also all that an
    exhausted search can report.
    """
    node = options.node
    best = Finding(IMPOSSIBLE, NO_GUESS)
    for column in options.columns:
        total = score_bound(len(node.rows), node.left, options.scores[column])
        if total >= cutoff:
            return Finding(min(total, best.total), best.guess)
        outlook = survey(work, node, column, options.branching, cutoff)
        total = outlook.total
        for group in range(len(outlook.bounds) - 1, -1, -1):
            if total < cutoff and outlook.stages[group] != SETTLED and not exhausted(work):
                part, bound = (
                    child(work, node, column, outlook.groups, group),
                    outlook.bounds[group],
                )
                finding = least_total(work, list_options(work, part), bound, cutoff - total + bound)
                remember(work.memo, part, finding)
                total += finding.total - bound
        if exhausted(work):
            return Finding(floor, NO_GUESS)
        if total < cutoff:
            best, cutoff = Finding(total, widen(node.guesses[column])), total
            if total <= floor:
                break
        elif total < best.total:
            best = Finding(total, NO_GUESS)
    return best
