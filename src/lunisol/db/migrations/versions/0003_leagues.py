"""Leagues, the running totals behind leaderboards, and the operator's words."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _leagues()
    _words()
    _totals()


def _leagues() -> None:
    op.create_table(
        "leagues",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("owner_id", sa.Text, sa.ForeignKey("players.id"), nullable=False, index=True),
        sa.Column("invite", sa.Text, unique=True),
        sa.Column("first_date", sa.Date, nullable=False),
    )
    op.create_table(
        "league_members",
        sa.Column("league_id", sa.Text, _part_of("leagues"), primary_key=True),
        sa.Column("player_id", sa.Text, _part_of("players"), primary_key=True, index=True),
        sa.Column("joined_at", sa.BigInteger, nullable=False),
        sa.Column("since", sa.Date, nullable=False),
        sa.Column("until", sa.Date),
    )
    op.create_table(
        "league_fixtures",
        sa.Column("league_id", sa.Text, _part_of("leagues"), primary_key=True),
        sa.Column("since", sa.Date, primary_key=True),
        sa.Column("variant", sa.Text, primary_key=True),
        sa.Column("language", sa.Text, primary_key=True),
        sa.Column("until", sa.Date, nullable=False),
        sa.Column("list_id", sa.Text),
    )


def _words() -> None:
    op.create_table(
        "league_lists",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("league_id", sa.Text, _part_of("leagues"), nullable=False, index=True),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("current", sa.Boolean, nullable=False),
    )
    op.create_table(
        "league_words",
        sa.Column("list_id", sa.Text, _part_of("league_lists"), primary_key=True),
        sa.Column("word", sa.Text, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "league_picks",
        sa.Column("league_id", sa.Text, _part_of("leagues"), primary_key=True),
        sa.Column("date", sa.Date, primary_key=True),
        sa.Column("variant", sa.Text, primary_key=True),
        sa.Column("language", sa.Text, primary_key=True),
        sa.Column("word", sa.Text, nullable=False),
    )
    op.create_table(
        "operator_words",
        sa.Column("language", sa.Text, primary_key=True),
        sa.Column("revision", sa.Text, nullable=False),
        sa.Column("blocked", sa.Text, nullable=False),
        sa.Column("guesses", sa.Text, nullable=False),
        sa.Column("answers", sa.Text, nullable=False),
    )


def _totals() -> None:
    op.create_table(
        "board_totals",
        sa.Column("player_id", sa.Text, _part_of("players"), primary_key=True),
        sa.Column("board", sa.Text, primary_key=True),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("played", sa.Integer, nullable=False),
        sa.Column("won", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("board_totals_by_score", "board_totals", ["board", "score", "player_id"])
    op.create_table(
        "board_scores",
        sa.Column("board", sa.Text, primary_key=True),
        sa.Column("score", sa.Integer, primary_key=True),
        sa.Column("players", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "puzzle_outcomes",
        sa.Column("puzzle", sa.Text, primary_key=True),
        sa.Column("finished", sa.Boolean, primary_key=True),
        sa.Column("guesses", sa.Integer, primary_key=True),
        sa.Column("score", sa.Integer, primary_key=True),
        sa.Column("lane", sa.Integer, primary_key=True),
        sa.Column("players", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )


def _part_of(table: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
