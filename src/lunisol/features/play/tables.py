"""Games and their pools."""

from sqlalchemy import (
    Boolean,
    Column,
    Date,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    text,
)

from lunisol.db.schema import ExactInstant, Instant, metadata

pools = Table(
    "pools",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("words", LargeBinary, nullable=False),  # One a line, UTF-8, zlib.
)

_TIMED = text("deadline IS NOT NULL AND ended_at IS NULL")

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),  # Sorts by when the game began.
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("contest", Text),  # Its key; null in plain practice.
    Column("round", Integer),  # Null in practice, where a player may have any number of games.
    Column("variant", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("mode", Text, nullable=False),
    Column("date", Date),
    Column("ranked", Boolean, nullable=False),
    Column("difficulty", Text, nullable=False),
    Column("secrets", Text, nullable=False),
    Column("pool", ForeignKey("pools.digest"), nullable=False, index=True),
    Column("moves", Text, nullable=False),  # Space-separated: a guess, or !reveal and the like.
    # These repeat what a replay would tell, for lists that must not replay.
    Column("turn", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("guesses", Integer, nullable=False),
    Column("score", Integer, nullable=False),
    Column("started_at", ExactInstant, nullable=False),
    Column("updated_at", Instant, nullable=False),
    Column("ended_at", ExactInstant),
    Column("deadline", ExactInstant),
    Column("kept_counts", Text),  # JSON: each board's words left, once its list is deleted.
    Index("games_by_player", "player_id", "id"),
    Index("games_by_contest", "contest", "player_id", "round", unique=True),
    Index("games_by_deadline", "deadline", sqlite_where=_TIMED, postgresql_where=_TIMED),
)

# What deletions have left to do: games in a contest to part from their pools, or with no
# contest, unused pools to purge.
erasures = Table(
    "erasures",
    metadata,
    Column("id", Text, primary_key=True),
    Column("contest", Text),
)
