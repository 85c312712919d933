"""The best guesses in a position, and what any guess is worth."""

from lunisol.solver.advice.advisor import Advisor

__all__ = ["Advisor"]
