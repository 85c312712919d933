"""Classes, their teachers and their pupils."""

from sqlalchemy import Boolean, Column, ForeignKey, Integer, Table, Text

from lunisol.db.schema import ExactInstant, Instant, metadata

classes = Table(
    "classes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("title", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("timezone", Text),
    Column("owner_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("code", Text, nullable=False, unique=True),
    Column("sign_in_open", Boolean, nullable=False),
    Column("invite", Text, unique=True),  # For one more teacher.
    Column("invite_expires_at", Instant),
    Column("request_id", Text),
)

# The owner is among them.
teachers = Table(
    "class_teachers",
    metadata,
    Column("class_id", ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("joined_at", ExactInstant, nullable=False),
)

# A pupil's name is in `players`. Pictures and cards are not hashed, as teachers print them again.
# A class can't be deleted before its pupils, which would leave players whom nobody can remove.
pupils = Table(
    "pupils",
    metadata,
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("class_id", ForeignKey("classes.id"), nullable=False, index=True),
    Column("pictures", Text, nullable=False),  # With spaces between.
    Column("card", Text, nullable=False, unique=True),
    Column("wrong_tries", Integer, nullable=False),  # Since the last right one.
    Column("paused_until", ExactInstant),
)

# Where a class's code is known to be in use.
addresses = Table(
    "class_addresses",
    metadata,
    Column("class_id", ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True),
    Column("address_hash", Text, primary_key=True),
    Column("expires_at", Instant, nullable=False),
)
