"""Adding to stored counts, in a way that any number of writers can share."""

from collections.abc import Mapping
from functools import cache

from sqlalchemy import Connection, Insert, Table

from lunisol.db.statements import dialect_insert


@cache
def accumulating(dialect: str, table: Table) -> Insert:
    """An insert that, where the key is taken, adds its other columns to that row's."""
    insert = dialect_insert(dialect, table)
    sums = {it.name: it + insert.excluded[it.name] for it in table.columns if not it.primary_key}
    return insert.on_conflict_do_update(index_elements=table.primary_key, set_=sums)


def add_counts(db: Connection, table: Table, changes: Mapping[tuple[object, ...], int]) -> None:
    """Each key is a row but for its last column. Taking rows in order rules out deadlocks."""
    names = table.columns.keys()
    rows = [dict(zip(names, (*key, by), strict=True)) for key, by in sorted(changes.items()) if by]
    if rows:
        db.execute(accumulating(db.dialect.name, table), rows)
