"""How many players ended a puzzle in each way."""

import zlib
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from lunisol.db.counters import add_counts
from lunisol.features.daily.queries.deals import Puzzle
from lunisol.features.daily.queries.results import Result
from lunisol.features.daily.tables import outcome_counts

_LANES = 8


class Outcome(NamedTuple):
    """`guesses` and `score` are 0 unless the game was won."""

    finished: bool
    guesses: int
    score: int


def outcome_of(result: Result) -> Outcome:
    return Outcome(result.finished, result.guesses if result.won else 0, result.score)


def count(db: Connection, added: Iterable[Result] = (), removed: Iterable[Result] = ()) -> None:
    changes = Counter(map(_row_key, added))
    changes.subtract(map(_row_key, removed))
    add_counts(db, outcome_counts, changes)


def of_puzzle(db: Connection, puzzle: Puzzle) -> Counter[Outcome]:
    outcome = [outcome_counts.c[name] for name in Outcome._fields]
    query = select(*outcome, func.sum(outcome_counts.c.players)).group_by(*outcome)
    rows = db.execute(query.where(outcome_counts.c.puzzle == puzzle.key))
    return +Counter({Outcome(*row[:-1]): row[-1] for row in rows})


def _row_key(result: Result) -> tuple[object, ...]:
    puzzle = Puzzle(result.league, result.variant, result.language, result.date)
    return puzzle.key, *outcome_of(result), zlib.crc32(result.player_id.encode()) % _LANES
