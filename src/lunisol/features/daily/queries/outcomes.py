"""How many players ended each of the server's puzzles in each way."""

import zlib
from collections import Counter
from collections.abc import Iterable

from sqlalchemy import Connection, func, select

from lunisol.db.statements import add_counts
from lunisol.features.daily.queries.results import Result
from lunisol.features.daily.tables import outcome_counts, puzzle_key
from lunisol.features.play import Outcome

_LANES = 8


def count(db: Connection, added: Iterable[Result] = (), removed: Iterable[Result] = ()) -> None:
    changes = Counter(map(_row_key, added))
    changes.subtract(map(_row_key, removed))
    add_counts(db, outcome_counts, changes)


def of_puzzle(db: Connection, key: str) -> Counter[Outcome]:
    outcome = [outcome_counts.c[name] for name in Outcome._fields]
    query = select(*outcome, func.sum(outcome_counts.c.players)).group_by(*outcome)
    rows = db.execute(query.where(outcome_counts.c.puzzle == key))
    return +Counter({Outcome(*row[:-1]): row[-1] for row in rows})


def _row_key(it: Result) -> tuple[object, ...]:
    puzzle = puzzle_key(it.series, it.variant, it.language, it.date)
    lane = zlib.crc32(it.player_id.encode()) % _LANES
    return puzzle, it.finished, it.guesses if it.won else 0, it.score, lane
