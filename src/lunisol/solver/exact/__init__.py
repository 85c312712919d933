"""Perfect play by exhaustive search. docs/prover.md explains it and argues that it is sound."""

from lunisol.solver.exact.opening import Opening, Proof
from lunisol.solver.exact.parallel_search import OutOfBudgetError
from lunisol.solver.exact.search import Search, Verdict
from lunisol.solver.exact.strategy import Strategy

__all__ = ["Opening", "OutOfBudgetError", "Proof", "Search", "Strategy", "Verdict"]
