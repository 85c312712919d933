"""Results that leagues import from a chat or a spreadsheet, and those that members paste."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "history_imports",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("league_id", sa.Text, _goes_with("leagues"), nullable=False, index=True),
        sa.Column("source", sa.Text, nullable=False),
        sa.Column("imported_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "history_authors",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("league_id", sa.Text, _goes_with("leagues"), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("name_key", sa.Text, nullable=False),
        sa.Column("player_id", sa.Text, _goes_with("players"), index=True),
        sa.UniqueConstraint("league_id", "name_key"),
    )
    op.create_table(
        "history_results",
        sa.Column("author", sa.Text, _goes_with("history_authors"), primary_key=True),
        sa.Column("date", sa.Date, primary_key=True),
        sa.Column("guesses", sa.Integer),
        sa.Column("import_id", sa.Text, _goes_with("history_imports"), nullable=False, index=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "history_pasting",
        sa.Column("league_id", sa.Text, _goes_with("leagues"), primary_key=True),
    )
    op.create_table(
        "history_pastes",
        sa.Column("league_id", sa.Text, _goes_with("leagues"), primary_key=True),
        sa.Column("player_id", sa.Text, _goes_with("players"), primary_key=True, index=True),
        sa.Column("date", sa.Date, primary_key=True),
        sa.Column("guesses", sa.Integer),
    )


def _goes_with(table: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
