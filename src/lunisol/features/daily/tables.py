"""Dated puzzles and their results."""

from sqlalchemy import Boolean, Column, Date, ForeignKey, Integer, Table, Text

from lunisol.db.schema import metadata

deals = Table(
    "deals",
    metadata,
    Column("league", Text, primary_key=True),
    Column("variant", Text, primary_key=True),
    Column("language", Text, primary_key=True),
    Column("date", Date, primary_key=True),
    Column("secrets", Text, nullable=False),
    Column("pool", ForeignKey("pools.digest"), nullable=False),
    Column("chosen_by", Text),  # Whoever picked the word is unranked on it.
)

# One row for each dated game that counts. It is a loss from the first move until a timely win.
results = Table(
    "results",
    metadata,
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("league", Text, primary_key=True),
    Column("variant", Text, primary_key=True),
    Column("language", Text, primary_key=True),
    Column("date", Date, primary_key=True),
    Column("game_id", Text, nullable=False),
    Column("ranked", Boolean, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("guesses", Integer, nullable=False),
    Column("score", Integer, nullable=False),
    sqlite_with_rowid=False,
)

outcome_counts = Table(
    "puzzle_outcomes",
    metadata,
    Column("puzzle", Text, primary_key=True),
    Column("finished", Boolean, primary_key=True),
    Column("guesses", Integer, primary_key=True),  # 0 unless won.
    Column("score", Integer, primary_key=True),
    Column("lane", Integer, primary_key=True),  # Keeps writers from queueing for one row.
    Column("players", Integer, nullable=False),
    sqlite_with_rowid=False,
)
