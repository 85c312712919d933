"""Results that a league's people got elsewhere. No other feature reads these tables."""

from sqlalchemy import Column, Date, ForeignKey, Integer, Table, Text, UniqueConstraint

from lunisol.db.schema import ExactInstant, metadata

imports = Table(
    "history_imports",
    metadata,
    Column("id", Text, primary_key=True),
    Column("league_id", ForeignKey("leagues.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("source", Text, nullable=False),
    Column("imported_at", ExactInstant, nullable=False),
)

# A name in an imported file. Several may be matched to one member.
authors = Table(
    "history_authors",
    metadata,
    Column("id", Text, primary_key=True),
    Column("league_id", ForeignKey("leagues.id", ondelete="CASCADE"), nullable=False),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), index=True),
    UniqueConstraint("league_id", "name_key"),
)

results = Table(
    "history_results",
    metadata,
    Column("author", ForeignKey("history_authors.id", ondelete="CASCADE"), primary_key=True),
    Column("date", Date, primary_key=True),
    Column("guesses", Integer),  # Null for a loss.
    Column(
        "import_id",
        ForeignKey("history_imports.id", ondelete="CASCADE"),
        nullable=False,
        index=True,
    ),
    sqlite_with_rowid=False,
)

# The leagues whose members may paste the day's result.
pasting = Table(
    "history_pasting",
    metadata,
    Column("league_id", ForeignKey("leagues.id", ondelete="CASCADE"), primary_key=True),
)

pastes = Table(
    "history_pastes",
    metadata,
    Column("league_id", ForeignKey("leagues.id", ondelete="CASCADE"), primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("date", Date, primary_key=True),
    Column("guesses", Integer),  # Null for a loss.
)
