"""Players keep lists, and a league's list is a copy of one, with spellings and clues."""

import json
import time

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_CURRENT_LISTS = """
    SELECT league_lists.id, league_id, language, owner_id, title
    FROM league_lists JOIN leagues ON leagues.id = league_id
    WHERE league_lists.current
"""


def upgrade() -> None:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    kept_lists = op.create_table(
        "kept_lists",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("owner_id", sa.Text, owner, nullable=False, index=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("updated_at", sa.BigInteger, nullable=False),
        sa.Column("request_id", sa.Text),
        sa.Column("made_for", sa.Text),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("group_sizes", sa.Text, nullable=False),
        sa.Column("entries", sa.Text, nullable=False),
    )
    for column in (
        sa.Column("kept_id", sa.Text),
        sa.Column("kept_group", sa.Text),
        sa.Column("clue_after", sa.Integer),
        sa.Column("saved_at", sa.BigInteger, nullable=False, server_default="0"),
        sa.Column("practised", sa.Boolean, nullable=False, server_default=sa.false()),
    ):
        op.add_column("league_lists", column)
    for name in ("spelling", "clue"):
        op.add_column("league_words", sa.Column(name, sa.Text))
    _keep_current_lists(kept_lists)


def _keep_current_lists(kept_lists: sa.Table) -> None:
    """Each becomes its league's owner's, under the same id. Replaced ones stay the league's."""
    db = op.get_bind()
    words_of = sa.text("SELECT word FROM league_words WHERE list_id = :id")
    for it in db.execute(sa.text(_CURRENT_LISTS)).all():
        words = sorted(db.scalars(words_of, {"id": it.id}))
        entries = [[word, word, None, None, None] for word in words]
        row = {
            "id": it.id,
            "owner_id": it.owner_id,
            "title": it.title,
            "language": it.language,
            "revision": 1,
            "updated_at": int(time.time()),
            "made_for": it.league_id,
            "size": len(words),
            "group_sizes": "{}",
            "entries": json.dumps(entries, ensure_ascii=False),
        }
        db.execute(kept_lists.insert(), row)
    op.execute("UPDATE league_lists SET kept_id = id WHERE league_lists.current")
