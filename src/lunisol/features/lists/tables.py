"""The operator's words."""

from sqlalchemy import Column, Table, Text

from lunisol.db.schema import metadata

operator_words = Table(
    "operator_words",
    metadata,
    Column("language", Text, primary_key=True),
    Column("revision", Text, nullable=False),  # New on each change, so that nodes can cache.
    Column("blocked", Text, nullable=False),  # These three are space-separated.
    Column("guesses", Text, nullable=False),
    Column("answers", Text, nullable=False),
)
