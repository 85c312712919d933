"""Games and their pools. A `league` of "" means the whole server."""

from sqlalchemy import Boolean, Column, Date, ForeignKey, Index, Integer, LargeBinary, Table, Text

from lunisol.db.schema import Instant, metadata

pools = Table(
    "pools",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("words", LargeBinary, nullable=False),  # One a line, UTF-8, zlib.
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),  # Sorts by when the game began.
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("puzzle", Text),  # What a player has only one game of; null in practice.
    Column("variant", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("mode", Text, nullable=False),
    Column("date", Date),
    Column("league", Text, nullable=False),
    Column("challenge_id", ForeignKey("challenges.id")),
    Column("ranked", Boolean, nullable=False),
    Column("difficulty", Text, nullable=False),
    Column("secrets", Text, nullable=False),
    Column("pool", ForeignKey("pools.digest"), nullable=False),
    Column("moves", Text, nullable=False),  # Space-separated: a guess, or !reveal and the like.
    # These repeat what a replay would tell, for lists that must not replay.
    Column("turn", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("guesses", Integer, nullable=False),
    Column("score", Integer, nullable=False),
    Column("updated_at", Instant, nullable=False),
    Index("games_by_player", "player_id", "id"),
    Index("games_by_puzzle", "puzzle", "player_id", unique=True),
)
