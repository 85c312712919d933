"""Queries on leagues' own word lists."""

import threading
from collections.abc import Sequence
from typing import NamedTuple

from cachetools import LRUCache, cached
from sqlalchemy import Connection, select

from lunisol.app.work import StaleError
from lunisol.features.leagues.tables import list_words, lists, schedule


class LeagueList(NamedTuple):
    id: str
    league_id: str
    language: str
    size: int
    current: bool = True


def current(db: Connection, league_id: str) -> LeagueList | None:
    row = db.execute(select(lists).where(lists.c.league_id == league_id, lists.c.current)).first()
    return LeagueList(*row) if row else None


def add(db: Connection, new: LeagueList, words: Sequence[str]) -> None:
    db.execute(lists.insert(), new._asdict())
    db.execute(list_words.insert(), [{"list_id": new.id, "word": word} for word in words])


def retire(db: Connection, league_id: str) -> None:
    db.execute(lists.update().where(lists.c.league_id == league_id).values(current=False))


def drop_unused(db: Connection, league_id: str) -> None:
    in_use = select(schedule.c.list_id).where(
        schedule.c.league_id == league_id, schedule.c.list_id.is_not(None)
    )
    retired = (lists.c.league_id == league_id) & ~lists.c.current
    db.execute(lists.delete().where(retired, lists.c.id.not_in(in_use)))


@cached(LRUCache(64), key=lambda db, list_id: list_id, condition=threading.Condition())
def words(db: Connection, list_id: str) -> tuple[str, ...]:
    """In code point order."""
    query = select(list_words.c.word).where(list_words.c.list_id == list_id)
    if found := tuple(sorted(db.scalars(query))):
        return found
    raise StaleError  # The list was replaced just after its id was read.


def has_word(db: Connection, league_id: str, language: str, word: str) -> bool:
    """Whether it is in the league's list, or in an earlier one."""
    query = select(lists.c.id).join(list_words).where(list_words.c.word == word)
    query = query.where(lists.c.league_id == league_id, lists.c.language == language)
    return db.execute(query.limit(1)).first() is not None
