"""Games can outlive their pools, and a league has a list for each language."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

# A league's contests are "league/ID", and that with a puzzle after it. An id has 20 characters.
_OF_DELETED_LEAGUES = """
    INSERT INTO erasures (id, contest)
    SELECT DISTINCT contest, contest FROM games
    WHERE substr(contest, 1, 7) = 'league/'
        AND NOT EXISTS (SELECT 1 FROM leagues WHERE leagues.id = substr(contest, 8, 20))
"""


def upgrade() -> None:
    op.add_column("games", sa.Column("kept_counts", sa.Text))
    for table in ("games", "deals", "challenges"):
        op.create_index(f"ix_{table}_pool", table, ["pool"])
    op.create_table(
        "erasures", sa.Column("id", sa.Text, primary_key=True), sa.Column("contest", sa.Text)
    )
    op.execute(_OF_DELETED_LEAGUES)
    op.execute("INSERT INTO erasures (id) SELECT 'upgrade' WHERE EXISTS (SELECT 1 FROM pools)")

    number = sa.Column("number", sa.Integer, nullable=False, server_default="0")
    op.add_column("league_lists", number)
    for table in ("leagues", "challenges"):
        op.add_column(table, sa.Column("request_id", sa.Text))
