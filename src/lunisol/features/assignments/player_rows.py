"""Only pupils are named in an assignment, and they are neither merged, exported nor purged."""

from lunisol.features.assignments.tables import chosen_pupils
from lunisol.features.players import PlayerRows

PLAYER_ROWS = PlayerRows(
    tables=(chosen_pupils,), merge=None, delete=None, export=None, belongings=None
)
