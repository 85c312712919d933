"""The little that SQLite and PostgreSQL spell differently."""

from collections.abc import Mapping

from sqlalchemy import Connection, Table
from sqlalchemy.dialects import postgresql, sqlite


def upsert(db: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return sqlite.insert(table) if db.dialect.name == "sqlite" else postgresql.insert(table)


def insert_if_new(db: Connection, table: Table, values: Mapping[str, object]) -> bool:
    """Insert a row unless it clashes with one, perhaps another node's, and say whether it did."""
    statement = upsert(db, table).on_conflict_do_nothing()
    return db.execute(statement, values, execution_options={"preserve_rowcount": True}).rowcount > 0
