"""Statements on the path of every move.

SQLite answers a look-up by key in a few microseconds, and SQLAlchemy spends ten times that
around it. So on SQLite these are compiled once and handed straight to the driver.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Dialect, Insert, Select, Update
from sqlalchemy.sql.compiler import SQLCompiler

Values = Mapping[str, Any]
_Statement = Select[*tuple[Any, ...]] | Insert | Update


class Prepared:
    """Every call must give the same keys. No `IN` lists, whose SQL depends on their length."""

    def __init__(self, statement: _Statement) -> None:
        self._statement = statement
        self._direct: _Direct | None = None

    def first(self, db: Connection, values: Values) -> Sequence[Any] | None:
        """The row found by a query that finds at most one."""
        if db.dialect.name != "sqlite":
            return db.execute(self._statement, values).first()
        direct = self._compiled(db, values)
        rows = direct.execute(db, values).fetchall()
        return _converted(list(rows[0]), direct.readers) if rows else None

    def run(self, db: Connection, values: Values) -> int:
        """How many rows were changed."""
        if db.dialect.name != "sqlite":
            options = {"preserve_rowcount": True}
            return db.execute(self._statement, values, execution_options=options).rowcount
        return int(self._compiled(db, values).execute(db, values).rowcount)

    def _compiled(self, db: Connection, values: Values) -> "_Direct":
        if self._direct is None:
            self._direct = _Direct(self._statement, db.dialect, list(values))
        return self._direct


_Converters = list[tuple[int, Callable[[Any], Any]]]


class _Direct:
    def __init__(self, statement: _Statement, dialect: Dialect, keys: list[str]) -> None:
        compiled = statement.compile(dialect=dialect, column_keys=keys)
        assert isinstance(compiled, SQLCompiler)
        self._sql = compiled.string
        self._names = compiled.positiontup or []
        self._constants = {k: it.value for k, it in compiled.binds.items() if not it.required}
        inputs = [compiled.binds[name].type.dialect_impl(dialect) for name in self._names]
        outputs = [column.type.dialect_impl(dialect) for column in statement.exported_columns]
        self._writers = _needed([it.bind_processor(dialect) for it in inputs])
        self.readers = _needed([it.result_processor(dialect, None) for it in outputs])

    def execute(self, db: Connection, values: Values) -> Any:
        row = [values[name] if name in values else self._constants[name] for name in self._names]
        driver: Any = db.connection.driver_connection
        return driver.execute(self._sql, _converted(row, self._writers))


def _needed(converters: Sequence[Callable[[Any], Any] | None]) -> _Converters:
    return [(index, convert) for index, convert in enumerate(converters) if convert]


def _converted(row: list[Any], converters: _Converters) -> list[Any]:
    for index, convert in converters:
        row[index] = convert(row[index])
    return row
