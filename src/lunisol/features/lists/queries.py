"""Queries on the words that the operator has blocked or added."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from lunisol.db.memo import Memo
from lunisol.db.statements import insert_if_new
from lunisol.features.lists.tables import operator_words


class OperatorWords(NamedTuple):
    """A word is in one set at most. An added answer is a valid guess too."""

    blocked: frozenset[str] = frozenset()
    guesses: frozenset[str] = frozenset()
    answers: frozenset[str] = frozenset()


_OF_LANGUAGE = operator_words.c.language == bindparam("code")
_REVISION = select(operator_words.c.revision).where(_OF_LANGUAGE)
_WORDS = select(*(operator_words.c[name] for name in OperatorWords._fields)).where(_OF_LANGUAGE)
_by_revision = Memo[OperatorWords](16)


def load(db: Connection, language: str) -> OperatorWords:
    """One look-up by key, unless the words changed since this process last read them."""
    revision = db.scalar(_REVISION, {"code": language})
    if revision is None:
        return OperatorWords()
    return _by_revision.get(revision, lambda: _parse(*db.execute(_WORDS, {"code": language}).one()))


def load_for_change(db: Connection, language: str, revision: str) -> OperatorWords:
    """Also keeps other changes waiting until this transaction ends."""
    empty = dict.fromkeys(OperatorWords._fields, "")
    insert_if_new(db, operator_words, {"language": language, "revision": revision, **empty})
    return _parse(*db.execute(_WORDS.with_for_update(), {"code": language}).one())


def save(db: Connection, language: str, revision: str, words: OperatorWords) -> None:
    columns = {name: " ".join(sorted(each)) for name, each in words._asdict().items()}
    values = {"code": language, "revision": revision, **columns}
    db.execute(operator_words.update().where(_OF_LANGUAGE), values)


def _parse(*columns: str) -> OperatorWords:
    return OperatorWords(*(frozenset(column.split()) for column in columns))
