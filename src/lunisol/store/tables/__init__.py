"""The schema as the code sees it. A test holds it equal to what the migrations build."""

from lunisol.store.tables import accounts, games, leagues
from lunisol.store.tables.base import metadata

__all__ = ["accounts", "games", "leagues", "metadata"]
