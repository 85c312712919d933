"""The schema as the code sees it. A test holds it equal to what the migrations build."""

from lunisol.db.schema import metadata
from lunisol.features.challenges import tables as challenges
from lunisol.features.daily import tables as daily
from lunisol.features.leaderboards import tables as leaderboards
from lunisol.features.leagues import tables as leagues
from lunisol.features.lists import tables as lists
from lunisol.features.play import tables as play
from lunisol.features.players import tables as players
from lunisol.features.stats import tables as stats

__all__ = [
    "challenges",
    "daily",
    "leaderboards",
    "leagues",
    "lists",
    "metadata",
    "play",
    "players",
    "stats",
]
