"""Classes, players who are pupils, and sign-ins that end."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    pupil = sa.Column("pupil", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("players", pupil)
    op.add_column("devices", sa.Column("expires_at", sa.BigInteger))
    op.create_table(
        "classes",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("timezone", sa.Text),
        sa.Column("owner_id", sa.Text, sa.ForeignKey("players.id"), nullable=False, index=True),
        sa.Column("code", sa.Text, nullable=False, unique=True),
        sa.Column("sign_in_open", sa.Boolean, nullable=False),
        sa.Column("invite", sa.Text, unique=True),
        sa.Column("invite_expires_at", sa.BigInteger),
        sa.Column("request_id", sa.Text),
    )
    op.create_table(
        "class_teachers",
        sa.Column("class_id", sa.Text, _goes_with("classes"), primary_key=True),
        sa.Column("player_id", sa.Text, _goes_with("players"), primary_key=True, index=True),
        sa.Column("joined_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "pupils",
        sa.Column("player_id", sa.Text, _goes_with("players"), primary_key=True),
        sa.Column("class_id", sa.Text, sa.ForeignKey("classes.id"), nullable=False, index=True),
        sa.Column("pictures", sa.Text, nullable=False),
        sa.Column("card", sa.Text, nullable=False, unique=True),
        sa.Column("wrong_tries", sa.Integer, nullable=False),
        sa.Column("paused_until", sa.BigInteger),
    )
    op.create_table(
        "class_addresses",
        sa.Column("class_id", sa.Text, _goes_with("classes"), primary_key=True),
        sa.Column("address_hash", sa.Text, primary_key=True),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
    )


def _goes_with(table: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
