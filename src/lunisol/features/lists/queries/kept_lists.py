"""Queries on the lists that players keep."""

import datetime as dt
import json
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select

from lunisol.features.lists.entries import KeptEntry
from lunisol.features.lists.tables import kept_lists


class KeptList(NamedTuple):
    """A row without its entries."""

    id: str
    owner_id: str
    title: str
    language: str
    revision: int
    updated_at: dt.datetime
    request_id: str | None
    made_for: str | None
    size: int
    group_sizes: str

    @property
    def groups(self) -> dict[str, int]:
        """In the list's order."""
        sizes: dict[str, int] = json.loads(self.group_sizes)
        return sizes


class Content(NamedTuple):
    """Entries as they are stored, made ready before the writer's turn."""

    size: int
    group_sizes: str
    entries: str


_LISTS = select(*kept_lists.c[KeptList._fields])


def encode(entries: Sequence[KeptEntry]) -> Content:
    groups = Counter(it.group for it in entries if it.group)
    return Content(len(entries), _as_json(groups), _as_json(entries))


def find(db: Connection, owner_id: str, list_id: str) -> KeptList | None:
    row = db.execute(_LISTS.filter_by(id=list_id, owner_id=owner_id)).first()
    return KeptList(*row) if row else None


def find_whole(
    db: Connection, owner_id: str, list_id: str
) -> tuple[KeptList, list[KeptEntry]] | None:
    """In one statement, so that the entries are those of the revision."""
    query = _LISTS.add_columns(kept_lists.c.entries).filter_by(id=list_id, owner_id=owner_id)
    row = db.execute(query).first()
    if row is None:
        return None
    return KeptList(*row[:-1]), [KeptEntry(*it) for it in json.loads(row.entries)]


def of_owner(db: Connection, owner_id: str) -> list[KeptList]:
    """The last saved first."""
    newest_first = kept_lists.c.updated_at.desc(), kept_lists.c.id.desc()
    query = _LISTS.filter_by(owner_id=owner_id).order_by(*newest_first)
    return [KeptList(*row) for row in db.execute(query)]


def id_after(db: Connection, owner_id: str, list_id: str) -> str | None:
    query = select(kept_lists.c.id).filter_by(owner_id=owner_id).where(kept_lists.c.id > list_id)
    found: str | None = db.scalar(query.order_by(kept_lists.c.id).limit(1))
    return found


def add(db: Connection, content: Content, **values: object) -> None:
    db.execute(kept_lists.insert(), {"revision": 1, **content._asdict(), **values})


def replace(db: Connection, list_id: str, content: Content, **values: object) -> None:
    new = {"revision": kept_lists.c.revision + 1, **content._asdict(), **values}
    db.execute(kept_lists.update().filter_by(id=list_id).values(new))


def make_own(db: Connection, list_id: str) -> None:
    db.execute(kept_lists.update().filter_by(id=list_id).values(made_for=None))


def remove(db: Connection, owner_id: str, **matching: str) -> None:
    db.execute(kept_lists.delete().filter_by(owner_id=owner_id, **matching))


def hand_over(db: Connection, from_id: str, to_id: str) -> None:
    db.execute(kept_lists.update().filter_by(owner_id=from_id).values(owner_id=to_id))


def _as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
