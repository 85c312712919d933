"""Statements that several features need, the same on SQLite and PostgreSQL."""

from collections.abc import Mapping, Sequence
from functools import cache

from sqlalchemy import Connection, Insert, Table, exists
from sqlalchemy.dialects import postgresql, sqlite

from lunisol.db.prepared import Prepared


def upsert(db: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return dialect_insert(db.dialect.name, table)


def dialect_insert(dialect: str, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


def insert_if_new(db: Connection, table: Table, values: Mapping[str, object]) -> bool:
    """Insert a row unless it clashes with one, perhaps another node's, and say whether it did."""
    return _unless_clashing(db.dialect.name, table, tuple(values)).run(db, values) > 0


@cache
def _unless_clashing(dialect: str, table: Table, _columns: tuple[str, ...]) -> Prepared:
    return Prepared(dialect_insert(dialect, table).on_conflict_do_nothing())


def hand_over(
    db: Connection, table: Table, from_id: str, to_id: str, *, unless_same: Sequence[str]
) -> None:
    """Give one player's rows to another, but none that matches one of theirs in these columns."""
    own = table.alias()
    same = (own.c[name] == table.c[name] for name in unless_same)
    taken = exists().where(own.c.player_id == to_id, *same)
    db.execute(table.update().where(table.c.player_id == from_id, ~taken).values(player_id=to_id))


@cache
def accumulating(dialect: str, table: Table) -> Insert:
    """An insert that, where the key is taken, adds its other columns to that row's."""
    insert = dialect_insert(dialect, table)
    sums = {it.name: it + insert.excluded[it.name] for it in table.columns if not it.primary_key}
    return insert.on_conflict_do_update(index_elements=table.primary_key, set_=sums)


@cache
def _adding(dialect: str, table: Table) -> Prepared:
    return Prepared(accumulating(dialect, table))


def add_counts(db: Connection, table: Table, changes: Mapping[tuple[object, ...], int]) -> None:
    """Each key is a row but for its last column. Taking rows in order rules out deadlocks."""
    names = table.columns.keys()
    rows = [dict(zip(names, (*key, by), strict=True)) for key, by in sorted(changes.items()) if by]
    if len(rows) <= 2:  # As after a move.
        for row in rows:
            _adding(db.dialect.name, table).run(db, row)
    else:
        db.execute(accumulating(db.dialect.name, table), rows)
