"""The operator's words, and the lists that players keep."""

from sqlalchemy import Column, ForeignKey, Integer, Table, Text

from lunisol.db.schema import Instant, metadata

operator_words = Table(
    "operator_words",
    metadata,
    Column("language", Text, primary_key=True),
    Column("revision", Text, nullable=False),  # New on each change, so that nodes can cache.
    Column("blocked", Text, nullable=False),  # These three are space-separated.
    Column("guesses", Text, nullable=False),
    Column("answers", Text, nullable=False),
)

# A list is read and saved whole, so it is one row, and saving the longest is one statement.
kept_lists = Table(
    "kept_lists",
    metadata,
    Column("id", Text, primary_key=True),
    Column("owner_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("title", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("updated_at", Instant, nullable=False),
    Column("request_id", Text),
    Column("made_for", Text),  # The id of the league or the like that it goes with, if any.
    Column("size", Integer, nullable=False),
    Column("group_sizes", Text, nullable=False),  # JSON: the number of entries by group.
    Column("entries", Text, nullable=False),  # JSON: [spelling, word, clue, group, fault] of each.
)
