"""Assignments. What pupils have done is in their games alone."""

from sqlalchemy import Boolean, Column, Date, ForeignKey, Integer, Table, Text

from lunisol.db.schema import metadata

KEY_PREFIX = "assignment/"

assignments = Table(
    "assignments",
    metadata,
    Column("id", Text, primary_key=True),  # Sorts by when it was set.
    Column("class_id", ForeignKey("classes.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("title", Text, nullable=False),
    Column("variant", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("starts", Date, nullable=False),
    Column("ends", Date),
    Column("whole_class", Boolean, nullable=False),  # Then it is also for pupils who come later.
    Column("clue_after", Integer),
    Column("dictionary_only", Boolean, nullable=False),
    Column("show_list", Boolean, nullable=False),
    Column("first_letter", Boolean, nullable=False),
    Column("accents_count", Boolean, nullable=False),
    Column("request_id", Text),
)

# A copy, so that a report outlasts a change to the list that it came from.
words = Table(
    "assignment_words",
    metadata,
    Column("assignment_id", ForeignKey("assignments.id", ondelete="CASCADE"), primary_key=True),
    Column("word", Text, primary_key=True),  # With its accents, if they count.
    Column("position", Integer, nullable=False),
    Column("spelling", Text, nullable=False),
    Column("clue", Text),
)

chosen_pupils = Table(
    "assignment_pupils",
    metadata,
    Column("assignment_id", ForeignKey("assignments.id", ondelete="CASCADE"), primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True),
)
