"""Running totals. They only repeat what `results` says, so that no page has to count it."""

from sqlalchemy import Column, ForeignKey, Index, Integer, Table, Text

from lunisol.db.schema import metadata

totals = Table(
    "board_totals",
    metadata,
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("board", Text, primary_key=True),
    Column("score", Integer, nullable=False),
    Column("played", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Index("board_totals_by_score", "board", "score", "player_id"),
    sqlite_with_rowid=False,
)

score_counts = Table(
    "board_scores",
    metadata,
    Column("board", Text, primary_key=True),
    Column("score", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
    sqlite_with_rowid=False,
)
