"""Challenges."""

from sqlalchemy import Column, ForeignKey, Table, Text

from lunisol.db.schema import Instant, metadata

challenges = Table(
    "challenges",
    metadata,
    Column("id", Text, primary_key=True),
    Column("author_id", ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("variant", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("secret", Text, nullable=False),
    Column("pool", ForeignKey("pools.digest"), nullable=False, index=True),
    Column("clue", Text),
    Column("created_at", Instant, nullable=False),
    Column("request_id", Text),
)
