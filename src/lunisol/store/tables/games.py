"""Players and their games. A `league` of "" means the whole server."""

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
)

from lunisol.store.tables.base import Instant, metadata

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created_at", Instant, nullable=False),
    Column("name", Text),
    Column("name_key", Text, unique=True),  # The same for names that look alike.
    Column("password_hash", Text),
    Column("listed", Boolean, nullable=False),
)

devices = Table(
    "devices",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("created_at", Instant, nullable=False),
    Column("seen_at", Instant, nullable=False),
)

pools = Table(
    "pools",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("words", LargeBinary, nullable=False),  # One a line, UTF-8, zlib.
)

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

challenges = Table(
    "challenges",
    metadata,
    Column("id", Text, primary_key=True),
    Column("author_id", ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("variant", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("secret", Text, nullable=False),
    Column("pool", ForeignKey("pools.digest"), nullable=False),
    Column("clue", Text),
    Column("created_at", Instant, nullable=False),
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
