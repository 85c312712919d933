"""Games name a contest and have exact times, puzzles name a series, and jobs have a schedule.

SQLite can't drop a foreign key or add one, so the three tables that change are copied. On
PostgreSQL their constraints' names then end in 1, as in `games_pkey1`.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_SERIES = "CASE WHEN league = '' THEN 'daily' ELSE 'league/' || league END"
# The old key was "challenge/ID", or "DATE/VARIANT/LANGUAGE/LEAGUE", or null in practice.
_CONTEST = f"""CASE
    WHEN challenge_id IS NOT NULL THEN puzzle
    WHEN puzzle IS NOT NULL
        THEN {_SERIES} || '/' || substr(puzzle, 1, length(puzzle) - length(league) - 1)
    WHEN league <> '' THEN 'league/' || league
END"""


def upgrade() -> None:
    _games()
    _deals()
    _results()
    _names()
    op.create_table(
        "job_schedule",
        sa.Column("job", sa.Text, primary_key=True),
        sa.Column("due_at", sa.BigInteger, nullable=False),
    )


def _games() -> None:
    started = _start_in_id()
    last_move = "updated_at * 1000"
    ended = f"CASE WHEN {last_move} > {started} THEN {last_move} ELSE {started} END"
    _copy(
        "games",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, _player("CASCADE"), nullable=False),
        sa.Column("contest", sa.Text),
        sa.Column("round", sa.Integer),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("mode", sa.Text, nullable=False),
        sa.Column("date", sa.Date),
        sa.Column("ranked", sa.Boolean, nullable=False),
        sa.Column("difficulty", sa.Text, nullable=False),
        sa.Column("secrets", sa.Text, nullable=False),
        sa.Column("pool", sa.Text, sa.ForeignKey("pools.digest"), nullable=False),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("turn", sa.Integer, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("guesses", sa.Integer, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("started_at", sa.BigInteger, nullable=False),
        sa.Column("updated_at", sa.BigInteger, nullable=False),
        sa.Column("ended_at", sa.BigInteger),
        sa.Column("deadline", sa.BigInteger),
        contest=_CONTEST,
        round="CASE WHEN puzzle IS NOT NULL THEN 1 END",
        started_at=started,
        ended_at=f"CASE WHEN status <> 'playing' THEN {ended} END",
        deadline="NULL",
    )
    op.create_index("games_by_player", "games", ["player_id", "id"])
    op.create_index("games_by_contest", "games", ["contest", "player_id", "round"], unique=True)
    timed = sa.text("deadline IS NOT NULL AND ended_at IS NULL")
    op.create_index(
        "games_by_deadline", "games", ["deadline"], sqlite_where=timed, postgresql_where=timed
    )


def _start_in_id() -> str:
    """An id begins with the microsecond at which its game did, in 14 hexadecimal digits."""
    find = "instr" if op.get_bind().dialect.name == "sqlite" else "strpos"
    digits = (f"{find}('123456789abcdef', substr(id, {14 - n}, 1))" for n in range(14))
    terms = (f"CAST({digit} AS BIGINT) * {16**n}" for n, digit in enumerate(digits))
    return f"({' + '.join(terms)}) / 1000"


def _deals() -> None:
    _copy(
        "deals",
        *_puzzle(),
        sa.Column("secrets", sa.Text, nullable=False),
        sa.Column("pool", sa.Text, sa.ForeignKey("pools.digest"), nullable=False),
        sa.Column("chosen_by", sa.Text, _player("SET NULL"), index=True),
        series=_SERIES,
        chosen_by="(SELECT id FROM players WHERE id = chosen_by)",
    )


def _results() -> None:
    _copy(
        "results",
        sa.Column("player_id", sa.Text, _player("CASCADE"), primary_key=True),
        *_puzzle(),
        sa.Column("game_id", sa.Text, nullable=False),
        sa.Column("ranked", sa.Boolean, nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("guesses", sa.Integer, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        with_rowid=False,
        series=_SERIES,
    )
    op.execute("UPDATE puzzle_outcomes SET puzzle = 'daily/' || rtrim(puzzle, '/')")


def _names() -> None:
    op.rename_table("league_fixtures", "league_schedule")
    op.drop_index("board_totals_by_score")
    for table in ("board_totals", "board_scores"):
        op.alter_column(table, "board", new_column_name="leaderboard")
        op.rename_table(table, f"leader{table}")
    by_score = ["leaderboard", "score", "player_id"]
    op.create_index("leaderboard_totals_by_score", "leaderboard_totals", by_score)


def _copy(table: str, *columns: sa.Column[Any], with_rowid: bool = True, **new: str) -> None:
    """Replace a table. `new` has the SQL for each column that is not simply carried over."""
    op.rename_table(table, "outgoing")
    op.create_table(table, *columns, sqlite_with_rowid=with_rowid)
    names = [column.name for column in columns]
    values = ", ".join(new.get(name, name) for name in names)
    op.execute(f"INSERT INTO {table} ({', '.join(names)}) SELECT {values} FROM outgoing")
    op.drop_table("outgoing")


def _puzzle() -> list[sa.Column[Any]]:
    names = ("series", "variant", "language")
    texts = [sa.Column(name, sa.Text, primary_key=True) for name in names]
    return [*texts, sa.Column("date", sa.Date, primary_key=True)]


def _player(ondelete: str) -> sa.ForeignKey:
    return sa.ForeignKey("players.id", ondelete=ondelete)
