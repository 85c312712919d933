"""Reviews of finished games, worked out in other processes so that this one never loads Numba."""

from lunisol.features.reviews.jobs import ReviewJob, read_review, review_job
from lunisol.features.reviews.pool import ReviewPool
from lunisol.solver.reports import Appraisal, Choice, Group, Reason, Review, SolverGame, Step

__all__ = [
    "Appraisal",
    "Choice",
    "Group",
    "Reason",
    "Review",
    "ReviewJob",
    "ReviewPool",
    "SolverGame",
    "Step",
    "read_review",
    "review_job",
]
