"""Live rooms, and guests who were let in for one alone."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    confined = sa.Column("confined", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("players", confined)
    texts = "kind", "variant", "language", "format", "scores", "address_hash"
    counts = "rounds", "seconds", "boards", "round", "revision", "base_revision"
    flags = "own_words", "dictionary_only", "generated_names", "hide_grids", "locked", "purged"
    op.create_table(
        "rooms",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("code", sa.Text, unique=True),
        sa.Column("host_id", sa.Text, _refers_to("players", "SET NULL"), index=True),
        sa.Column("league_id", sa.Text, _refers_to("leagues", "SET NULL"), index=True),
        sa.Column("class_id", sa.Text, _refers_to("classes", "SET NULL"), index=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in texts),
        *(sa.Column(name, sa.Integer, nullable=False) for name in counts),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in flags),
        *(sa.Column(name, sa.Text) for name in ("list_id", "list_group", "request_id", "next_id")),
        sa.Column("length", sa.Integer),
        sa.Column("clue_after", sa.Integer),
        sa.Column("over_at", sa.BigInteger, nullable=False, index=True),
        sa.Column("starts_at", sa.BigInteger),
        sa.Column("ends_at", sa.BigInteger),
    )
    op.create_table(
        "room_deals",
        sa.Column("room_id", sa.Text, _refers_to("rooms", "CASCADE"), primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("secrets", sa.Text, nullable=False),
        sa.Column("pool", sa.Text, sa.ForeignKey("pools.digest"), nullable=False, index=True),
        sa.Column("outside_dictionary", sa.Boolean, nullable=False),
        sa.Column("entries", sa.Text, nullable=False),
    )
    texts_of_seat = "name", "name_key", "presence", "address_hash"
    counts_of_seat = "number", "revision", "round", "score", "solved", "guesses", "milliseconds"
    player = _refers_to("players", "CASCADE")
    op.create_table(
        "room_seats",
        sa.Column("room_id", sa.Text, _refers_to("rooms", "CASCADE"), primary_key=True),
        sa.Column("player_id", sa.Text, player, primary_key=True, index=True),
        sa.Column("ranked", sa.Boolean, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in texts_of_seat),
        *(sa.Column(name, sa.Integer, nullable=False) for name in counts_of_seat),
    )


def _refers_to(table: str, on_delete: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{table}.id", ondelete=on_delete)
