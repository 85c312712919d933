"""What an account adds to a guest."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("players", sa.Column("name_folded", sa.Text))
    op.create_index("players_by_name", "players", ["name_folded"], unique=True)
    op.add_column("devices", sa.Column("label", sa.Text))
    _ways_in()
    _imported_stats()


def _ways_in() -> None:
    device = sa.ForeignKey("devices.token_hash", ondelete="CASCADE")
    op.create_table(
        "link_codes",
        sa.Column("token_hash", sa.Text, device, primary_key=True),
        sa.Column("code_hash", sa.Text, nullable=False, unique=True),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "invites",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("code_hash", sa.Text, nullable=False, unique=True),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("uses_left", sa.Integer, nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "failures",
        sa.Column("target", sa.Text, primary_key=True),
        sa.Column("source", sa.Text, primary_key=True),
        sa.Column("total", sa.Integer, nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
    )


def _imported_stats() -> None:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "imported_stats",
        sa.Column("player_id", sa.Text, owner, primary_key=True),
        sa.Column("variant", sa.Text, primary_key=True),
        sa.Column("language", sa.Text, primary_key=True),
        sa.Column("played", sa.Integer, nullable=False),
        sa.Column("won", sa.Integer, nullable=False),
        sa.Column("streak", sa.Integer, nullable=False),
        sa.Column("best_streak", sa.Integer, nullable=False),
        sa.Column("guesses", sa.Text, nullable=False),
        sa.Column("until", sa.Date, nullable=False),
    )
