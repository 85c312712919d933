"""Rooms, their words and their seats. What each player has guessed is in their games."""

from sqlalchemy import Boolean, Column, ForeignKey, Integer, Table, Text

from lunisol.db.schema import ExactInstant, metadata

KEY_PREFIX = "room/"

rooms = Table(
    "rooms",
    metadata,
    Column("id", Text, primary_key=True),  # Sorts by when it was opened.
    Column("code", Text, unique=True),  # Null once it has passed to the next room, or is purged.
    Column("host_id", ForeignKey("players.id", ondelete="SET NULL"), index=True),
    # A league's or class's room that has lost it counts as deleted, and waits for the purge.
    Column("kind", Text, nullable=False),
    Column("league_id", ForeignKey("leagues.id", ondelete="SET NULL"), index=True),
    Column("class_id", ForeignKey("classes.id", ondelete="SET NULL"), index=True),
    Column("variant", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("format", Text, nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("seconds", Integer, nullable=False),
    Column("boards", Integer, nullable=False),
    Column("length", Integer),
    Column("own_words", Boolean, nullable=False),
    Column("list_id", Text),  # To draw from it again. The room outlasts it.
    Column("list_group", Text),
    Column("clue_after", Integer),
    Column("dictionary_only", Boolean, nullable=False),
    Column("generated_names", Boolean, nullable=False),
    Column("hide_grids", Boolean, nullable=False),
    Column("scores", Text, nullable=False),
    Column("locked", Boolean, nullable=False),
    Column("address_hash", Text, nullable=False),  # The host's.
    Column("request_id", Text),
    Column("over_at", ExactInstant, nullable=False, index=True),  # Unless somebody acts before.
    Column("round", Integer, nullable=False),  # The last that was started; a sprint is one.
    Column("starts_at", ExactInstant),
    Column("ends_at", ExactInstant),
    Column("next_id", Text),
    Column("revision", Integer, nullable=False),  # Rises with whatever changes a view.
    Column("base_revision", Integer, nullable=False),  # The latest that was more than a move.
    Column("purged", Boolean, nullable=False),  # Then only its seats are left.
)

deals = Table(
    "room_deals",
    metadata,
    Column("room_id", ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("secrets", Text, nullable=False),
    Column("pool", ForeignKey("pools.digest"), nullable=False, index=True),
    Column("outside_dictionary", Boolean, nullable=False),
    Column("entries", Text, nullable=False),  # JSON: what the host wrote for these words.
)

seats = Table(
    "room_seats",
    metadata,
    Column("room_id", ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("number", Integer, nullable=False),  # In order of arrival.
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False),  # The same for names that look alike.
    Column("ranked", Boolean, nullable=False),
    Column("presence", Text, nullable=False),
    Column("address_hash", Text, nullable=False),
    Column("revision", Integer, nullable=False),  # The room's, at their latest move.
    # These repeat what the player's games tell, and outlast them.
    Column("round", Integer, nullable=False),
    Column("score", Integer, nullable=False),
    Column("solved", Integer, nullable=False),
    Column("guesses", Integer, nullable=False),  # These two were spent on the solved words.
    Column("milliseconds", Integer, nullable=False),
)
