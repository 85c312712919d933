"""A league's reported results: imported from its chat or a spreadsheet, or pasted by members."""

from lunisol.app.features import Feature
from lunisol.features.history.player_rows import FORGET_MEMBER, PLAYER_ROWS

FEATURE = Feature(__name__, PLAYER_ROWS, FORGET_MEMBER)
