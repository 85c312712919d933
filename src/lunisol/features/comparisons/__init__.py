"""How everyone else did on the same words."""

from lunisol.app.features import Feature

FEATURE = Feature(__name__)
