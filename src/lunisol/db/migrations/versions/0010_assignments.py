"""Assignments."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    options = "dictionary_only", "show_list", "first_letter", "accents_count"
    op.create_table(
        "assignments",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("class_id", sa.Text, _goes_with("classes"), nullable=False, index=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("starts", sa.Date, nullable=False),
        sa.Column("ends", sa.Date),
        sa.Column("whole_class", sa.Boolean, nullable=False),
        sa.Column("clue_after", sa.Integer),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in options),
        sa.Column("request_id", sa.Text),
    )
    op.create_table(
        "assignment_words",
        sa.Column("assignment_id", sa.Text, _goes_with("assignments"), primary_key=True),
        sa.Column("word", sa.Text, primary_key=True),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("spelling", sa.Text, nullable=False),
        sa.Column("clue", sa.Text),
    )
    op.create_table(
        "assignment_pupils",
        sa.Column("assignment_id", sa.Text, _goes_with("assignments"), primary_key=True),
        sa.Column("player_id", sa.Text, _goes_with("players"), primary_key=True, index=True),
    )


def _goes_with(table: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
