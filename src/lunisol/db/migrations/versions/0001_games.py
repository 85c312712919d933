"""Players and their games."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    _players()
    _puzzles()
    _games()


def _players() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("name_key", sa.Text, unique=True),
        sa.Column("password_hash", sa.Text),
        sa.Column("listed", sa.Boolean, nullable=False),
    )
    op.create_table(
        "devices",
        sa.Column("token_hash", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, _owner(), nullable=False, index=True),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("seen_at", sa.BigInteger, nullable=False),
    )


def _puzzles() -> None:
    op.create_table(
        "pools",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("words", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "deals",
        sa.Column("league", sa.Text, primary_key=True),
        sa.Column("variant", sa.Text, primary_key=True),
        sa.Column("language", sa.Text, primary_key=True),
        sa.Column("date", sa.Date, primary_key=True),
        sa.Column("secrets", sa.Text, nullable=False),
        sa.Column("pool", sa.Text, sa.ForeignKey("pools.digest"), nullable=False),
        sa.Column("chosen_by", sa.Text),
    )
    op.create_table(
        "challenges",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("author_id", sa.Text, _owner("SET NULL"), index=True),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("pool", sa.Text, sa.ForeignKey("pools.digest"), nullable=False),
        sa.Column("clue", sa.Text),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )


def _games() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, _owner(), nullable=False),
        sa.Column("puzzle", sa.Text),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("mode", sa.Text, nullable=False),
        sa.Column("date", sa.Date),
        sa.Column("league", sa.Text, nullable=False),
        sa.Column("challenge_id", sa.Text, sa.ForeignKey("challenges.id")),
        sa.Column("ranked", sa.Boolean, nullable=False),
        sa.Column("difficulty", sa.Text, nullable=False),
        sa.Column("secrets", sa.Text, nullable=False),
        sa.Column("pool", sa.Text, sa.ForeignKey("pools.digest"), nullable=False),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("turn", sa.Integer, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("guesses", sa.Integer, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("updated_at", sa.BigInteger, nullable=False),
    )
    op.create_index("games_by_player", "games", ["player_id", "id"])
    op.create_index("games_by_puzzle", "games", ["puzzle", "player_id"], unique=True)
    op.create_table(
        "results",
        sa.Column("player_id", sa.Text, _owner(), primary_key=True),
        sa.Column("league", sa.Text, primary_key=True),
        sa.Column("variant", sa.Text, primary_key=True),
        sa.Column("language", sa.Text, primary_key=True),
        sa.Column("date", sa.Date, primary_key=True),
        sa.Column("game_id", sa.Text, nullable=False),
        sa.Column("ranked", sa.Boolean, nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("guesses", sa.Integer, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )


def _owner(ondelete: str = "CASCADE") -> sa.ForeignKey:
    return sa.ForeignKey("players.id", ondelete=ondelete)
