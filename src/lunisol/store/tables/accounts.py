"""What an account adds to a guest."""

from sqlalchemy import Column, Date, ForeignKey, Index, Integer, Table, Text

from lunisol.store.tables.base import Instant, metadata
from lunisol.store.tables.games import devices, players

players.append_column(Column("name_folded", Text))  # The same in capitals and small letters.
Index("players_by_name", players.c.name_folded, unique=True)
devices.append_column(Column("label", Text))  # Such as "Firefox, Android".

# A code dies with the device that showed it.
link_codes = Table(
    "link_codes",
    metadata,
    Column("token_hash", ForeignKey("devices.token_hash", ondelete="CASCADE"), primary_key=True),
    Column("code_hash", Text, nullable=False, unique=True),
    Column("expires_at", Instant, nullable=False),
)

invites = Table(
    "invites",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code_hash", Text, nullable=False, unique=True),
    Column("note", Text, nullable=False),
    Column("uses_left", Integer, nullable=False),
    Column("expires_at", Instant, nullable=False),
)

# Recent wrong guesses at a `target` from a `source`. Both are hashes.
failures = Table(
    "failures",
    metadata,
    Column("target", Text, primary_key=True),
    Column("source", Text, primary_key=True),
    Column("total", Integer, nullable=False),
    Column("expires_at", Instant, nullable=False),
)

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
