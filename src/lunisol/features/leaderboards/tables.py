"""Running totals. They only repeat what `results` says, so that no page has to count it."""

from sqlalchemy import Column, ForeignKey, Index, Integer, Table, Text

from lunisol.db.schema import metadata

totals = Table(
    "leaderboard_totals",
    metadata,
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("leaderboard", Text, primary_key=True),
    Column("score", Integer, nullable=False),
    Column("played", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Index("leaderboard_totals_by_score", "leaderboard", "score", "player_id"),
    sqlite_with_rowid=False,
)

score_counts = Table(
    "leaderboard_scores",
    metadata,
    Column("leaderboard", Text, primary_key=True),
    Column("score", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
    sqlite_with_rowid=False,
)
