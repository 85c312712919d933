"""Queries on the words that the operator has blocked or added."""

import threading
from typing import NamedTuple

from cachetools import LRUCache, cached
from sqlalchemy import Connection, bindparam, select

from lunisol.db.prepared import Prepared
from lunisol.db.statements import insert_if_new
from lunisol.features.lists.tables import operator_words


class OperatorWords(NamedTuple):
    """A word is in one set at most. An added answer is a valid guess too."""

    blocked: frozenset[str] = frozenset()
    guesses: frozenset[str] = frozenset()
    answers: frozenset[str] = frozenset()


_OF_LANGUAGE = operator_words.c.language == bindparam("code")
_REVISION = Prepared(select(operator_words.c.revision).where(_OF_LANGUAGE))
_WORDS = select(*operator_words.c[OperatorWords._fields]).where(_OF_LANGUAGE)


def load(db: Connection, language: str) -> OperatorWords:
    """One look-up by key, unless the words changed since this process last read them."""
    row = _REVISION.first(db, {"code": language})
    return _load_revision(db, language, row[0]) if row else OperatorWords()


def load_for_change(db: Connection, language: str, revision: str) -> OperatorWords:
    """Also keeps other changes waiting until this transaction ends."""
    empty = dict.fromkeys(OperatorWords._fields, "")
    insert_if_new(db, operator_words, {"language": language, "revision": revision, **empty})
    return _parse(*db.execute(_WORDS.with_for_update(), {"code": language}).one())


def save(db: Connection, language: str, revision: str, words: OperatorWords) -> None:
    columns = {name: " ".join(sorted(each)) for name, each in words._asdict().items()}
    values = {"code": language, "revision": revision, **columns}
    db.execute(operator_words.update().where(_OF_LANGUAGE), values)


@cached(LRUCache(16), key=lambda db, language, revision: revision, condition=threading.Condition())
def _load_revision(db: Connection, language: str, revision: str) -> OperatorWords:
    return _parse(*db.execute(_WORDS, {"code": language}).one())


def _parse(*columns: str) -> OperatorWords:
    return OperatorWords(*(frozenset(column.split()) for column in columns))
