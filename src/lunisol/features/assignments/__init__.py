"""Words that a teacher sets for a class, each pupil's way through them, and the report."""

from lunisol.app.features import Feature
from lunisol.features.assignments.contest import KIND, AssignmentContest
from lunisol.features.assignments.dealing import assignment_setup
from lunisol.features.assignments.player_rows import PLAYER_ROWS
from lunisol.features.assignments.types import AssignmentNote

FEATURE = Feature(__name__, KIND, PLAYER_ROWS)
