"""Queries on leagues' own word lists."""

import threading
from collections.abc import Sequence
from typing import NamedTuple

from cachetools import LRUCache, cached
from sqlalchemy import Connection, select

from lunisol.app.ids import random_id
from lunisol.app.work import StaleError
from lunisol.features.leagues.tables import list_words, lists, schedule


class LeagueList(NamedTuple):
    id: str
    league_id: str
    language: str
    size: int
    current: bool
    number: int


def current(db: Connection, league_id: str) -> dict[str, LeagueList]:
    """By language, the last saved first."""
    query = select(lists).where(lists.c.league_id == league_id, lists.c.current)
    rows = db.execute(query.order_by(lists.c.number.desc()))
    return {row.language: LeagueList(*row) for row in rows}


def add(db: Connection, league_id: str, language: str, words: Sequence[str]) -> None:
    """In place of that language's current list. The caller holds the league's lock."""
    number = 1 + max((it.number for it in current(db, league_id).values()), default=0)
    retire(db, league_id, language)
    new = LeagueList(random_id(), league_id, language, len(words), current=True, number=number)
    db.execute(lists.insert(), new._asdict())
    db.execute(list_words.insert(), [{"list_id": new.id, "word": word} for word in words])


def retire(db: Connection, league_id: str, language: str) -> None:
    db.execute(
        lists.update().filter_by(league_id=league_id, language=language).values(current=False)
    )


def exists(db: Connection, list_id: str, *, hold: bool = False) -> bool:
    """With `hold`, deleting it waits until this transaction ends."""
    query = select(lists.c.id).where(lists.c.id == list_id)
    return bool(db.scalar(query.with_for_update(read=True, key_share=True) if hold else query))


def clear(db: Connection, league_id: str) -> None:
    db.execute(lists.delete().where(lists.c.league_id == league_id))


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
