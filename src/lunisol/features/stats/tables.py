"""Figures brought from elsewhere."""

from sqlalchemy import Column, Date, ForeignKey, Integer, Table, Text

from lunisol.db.schema import metadata

# What a player says they did elsewhere. No leaderboard reads it.
imported_stats = Table(
    "imported_stats",
    metadata,
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("variant", Text, primary_key=True),
    Column("language", Text, primary_key=True),
    Column("played", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Column("streak", Integer, nullable=False),
    Column("best_streak", Integer, nullable=False),
    Column("guesses", Text, nullable=False),  # Space-separated: wins in one guess, in two...
    Column("until", Date, nullable=False),
)
