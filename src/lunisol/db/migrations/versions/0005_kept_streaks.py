"""Streaks that a merge would otherwise lower."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "kept_streaks",
        sa.Column("player_id", sa.Text, owner, primary_key=True),
        sa.Column("variant", sa.Text, primary_key=True),
        sa.Column("language", sa.Text, primary_key=True),
        sa.Column("with_import", sa.Boolean, primary_key=True),
        sa.Column("current", sa.Integer, nullable=False),
        sa.Column("best", sa.Integer, nullable=False),
        sa.Column("until", sa.Date, nullable=False),
    )
