"""The guesses worth trying at a position."""

from typing import NamedTuple

from lunisol.solver.exact.dominance import undominated
from lunisol.solver.exact.hard import keep_legal
from lunisol.solver.exact.node import Ids, Node, keep_columns, order_descending, pick
from lunisol.solver.exact.scores import score_guesses
from lunisol.solver.exact.workspace import Workspace
from lunisol.solver.kernel import kernel, widen

_FEWEST_TRIES = 16
_COLUMNS_PER_TRY = 16
_MOST_CELLS_TO_THIN = 50_000_000
"""Thinning copies the table twice."""


class Options(NamedTuple):
    node: Node
    columns: Ids
    """The guesses to try, highest score first."""
    scores: Ids
    """By column."""
    branching: int
    """No guess gets more clues than this, here or at any position below."""
    thin_at: int
    """After this many tries the position has proved hard, and `thinned` will repay its cost."""


@kernel
def list_options(work: Workspace, node: Node) -> Options:
    """The legal guesses, less those that can neither win nor tell any candidates apart."""
    node = keep_legal(work.traits, node)
    scores = score_guesses(work, node)
    for column in range(len(scores)):
        scores[column] *= scores[column] > 1
    columns = order_descending(scores)
    thin_at = len(columns)
    if work.may_thin and len(node.rows) * len(columns) <= _MOST_CELLS_TO_THIN:
        thin_at = _FEWEST_TRIES + len(columns) // _COLUMNS_PER_TRY
    return Options(node, columns[: work.width], scores, widen(scores[columns[0]]), thin_at)


@kernel
def thinned(work: Workspace, options: Options) -> Options:
    """Without dominated guesses, here and below. Those already tried keep their places."""
    ordered = keep_columns(options.node, options.columns)
    kept = undominated(work, ordered, options.thin_at)
    scores = pick(options.scores, pick(options.columns, kept))
    node = keep_columns(ordered, kept)
    return Options(node, order_descending(scores), scores, options.branching, options.thin_at)
