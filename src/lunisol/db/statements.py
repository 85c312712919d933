"""The little that SQLite and PostgreSQL spell differently."""

from collections.abc import Mapping
from functools import cache

from sqlalchemy import Connection, Table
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
