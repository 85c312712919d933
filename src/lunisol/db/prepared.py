"""Statements on the path of every move.

A look-up by key takes less time than SQLAlchemy spends around it. So these are compiled once
for each engine and handed straight to its driver.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Dialect, Insert, Select, Update
from sqlalchemy.exc import DBAPIError
from sqlalchemy.sql.compiler import SQLCompiler

Values = Mapping[str, Any]
_Statement = Select[*tuple[Any, ...]] | Insert | Update
_Converters = list[tuple[int, Callable[[Any], Any]]]


class Prepared:
    """Every call must give the same keys. No `IN` lists, whose SQL depends on their length."""

    def __init__(self, statement: _Statement) -> None:
        self._statement = statement
        self._by_dialect: dict[str, _Compiled] = {}

    def first(self, db: Connection, values: Values) -> Sequence[Any] | None:
        """The row found by a query that finds at most one."""
        compiled = self._compiled(db.dialect, values)
        rows = compiled.execute(db, values).fetchall()
        return _converted(list(rows[0]), compiled.readers) if rows else None

    def all(self, db: Connection, values: Values) -> list[Sequence[Any]]:
        compiled = self._compiled(db.dialect, values)
        rows = compiled.execute(db, values).fetchall()
        return [_converted(list(row), compiled.readers) for row in rows]

    def run(self, db: Connection, values: Values) -> int:
        """How many rows were changed."""
        return int(self._compiled(db.dialect, values).execute(db, values).rowcount)

    def _compiled(self, dialect: Dialect, values: Values) -> "_Compiled":
        if dialect.name not in self._by_dialect:
            self._by_dialect[dialect.name] = _Compiled(self._statement, dialect, list(values))
        return self._by_dialect[dialect.name]


def execute_directly(db: Connection, sql: str, parameters: Sequence[Any] = ()) -> Any:
    """Returns the driver's cursor, and fails as `db.execute` would."""
    if not db.in_transaction():
        db.begin()  # So that SQLAlchemy ends it, and notices if the connection has died.
    driver: Any = db.connection.dbapi_connection
    any_failure = db.dialect.loaded_dbapi.Error
    try:
        return driver.execute(sql, parameters)
    except any_failure as error:
        raise DBAPIError.instance(sql, None, error, any_failure, dialect=db.dialect) from error


class _Compiled:
    def __init__(self, statement: _Statement, dialect: Dialect, keys: list[str]) -> None:
        compiled = statement.compile(dialect=dialect, column_keys=keys)
        assert isinstance(compiled, SQLCompiler)
        assert compiled.positiontup is not None
        self._sql = compiled.string
        self._names = compiled.positiontup
        self._constants = {k: it.value for k, it in compiled.binds.items() if not it.required}
        inputs = [compiled.binds[name].type.dialect_impl(dialect) for name in self._names]
        outputs = [column.type.dialect_impl(dialect) for column in statement.exported_columns]
        self._writers = _needed([it.bind_processor(dialect) for it in inputs])
        self.readers = _needed([it.result_processor(dialect, None) for it in outputs])

    def execute(self, db: Connection, values: Values) -> Any:
        row = [values[name] if name in values else self._constants[name] for name in self._names]
        return execute_directly(db, self._sql, _converted(row, self._writers))


def _needed(converters: Sequence[Callable[[Any], Any] | None]) -> _Converters:
    return [(index, convert) for index, convert in enumerate(converters) if convert]


def _converted(row: list[Any], converters: _Converters) -> list[Any]:
    for index, convert in converters:
        row[index] = convert(row[index])
    return row
