"""Queries on imports, their authors and their results."""

import datetime as dt
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, exists, func, select

from lunisol.db.statements import upsert
from lunisol.features.history.reading import Source
from lunisol.features.history.tables import authors, imports, results
from lunisol.features.history.types import HistoryAuthor, PastImport


class Author(NamedTuple):
    id: str
    league_id: str
    name: str
    name_key: str
    player_id: str | None


class Result(NamedTuple):
    author: str
    date: dt.date
    guesses: int | None


def authors_of(db: Connection, league_id: str) -> list[Author]:
    return [Author(*row) for row in db.execute(select(authors).filter_by(league_id=league_id))]


def results_of(db: Connection, league_id: str) -> list[Result]:
    query = select(results.c.author, results.c.date, results.c.guesses).join(authors)
    return [Result(*row) for row in db.execute(query.where(authors.c.league_id == league_id))]


def count_results(db: Connection, league_id: str) -> int:
    query = select(func.count()).select_from(results.join(authors))
    return db.execute(query.where(authors.c.league_id == league_id)).scalar_one()


def add_authors(db: Connection, new: Sequence[Author]) -> None:
    if new:
        db.execute(authors.insert(), [it._asdict() for it in new])


def add_import(
    db: Connection, league_id: str, import_id: str, source: Source, now: dt.datetime
) -> None:
    values = {"id": import_id, "league_id": league_id, "source": source, "imported_at": now}
    db.execute(imports.insert(), values)


def add_results(db: Connection, import_id: str, new: Sequence[Result]) -> None:
    """An author keeps the result that they have for a date."""
    rows = [it._asdict() | {"import_id": import_id} for it in new]
    db.execute(upsert(db, results).on_conflict_do_nothing(), rows)


def list_imports(db: Connection, league_id: str) -> list[PastImport]:
    columns = imports.c.id, imports.c.source, imports.c.imported_at
    figures = func.count(), func.min(results.c.date), func.max(results.c.date)
    query = select(*columns, *figures).join(results).where(imports.c.league_id == league_id)
    query = query.group_by(*columns).order_by(imports.c.imported_at.desc(), imports.c.id)
    return [PastImport(*row) for row in db.execute(query)]


def list_authors(db: Connection, league_id: str) -> list[HistoryAuthor]:
    columns = authors.c.id, authors.c.name, authors.c.player_id
    query = select(*columns, func.count()).join(results).where(authors.c.league_id == league_id)
    found = [HistoryAuthor(*row) for row in db.execute(query.group_by(*columns))]
    return sorted(found, key=lambda it: it.name.casefold())


def match(db: Connection, league_id: str, author_id: str, player_id: str | None) -> bool:
    statement = authors.update().filter_by(league_id=league_id, id=author_id)
    return db.execute(statement.values(player_id=player_id)).rowcount > 0


def unmatch(db: Connection, league_id: str, player_id: str) -> None:
    theirs = authors.update().filter_by(league_id=league_id, player_id=player_id)
    db.execute(theirs.values(player_id=None))


def remove_author(db: Connection, league_id: str, author_id: str) -> bool:
    return db.execute(authors.delete().filter_by(league_id=league_id, id=author_id)).rowcount > 0


def remove_import(db: Connection, league_id: str, import_id: str) -> bool:
    return db.execute(imports.delete().filter_by(league_id=league_id, id=import_id)).rowcount > 0


def remove_empty(db: Connection, league_id: str) -> None:
    """Names and imports that have no results left."""
    for table, column in (authors, results.c.author), (imports, results.c.import_id):
        is_empty = ~exists().where(column == table.c.id)
        db.execute(table.delete().where(table.c.league_id == league_id, is_empty))
