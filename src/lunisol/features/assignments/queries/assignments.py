"""Queries on assignments, their words and whom they are for."""

import datetime as dt
from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, exists, func, or_, select

from lunisol.features.assignments.tables import KEY_PREFIX, assignments, chosen_pupils, words
from lunisol.features.classes import pupils
from lunisol.words.lists import Entry


class Assignment(NamedTuple):
    id: str
    class_id: str
    title: str
    variant: str
    language: str
    starts: dt.date
    ends: dt.date | None
    whole_class: bool
    clue_after: int | None
    dictionary_only: bool
    show_list: bool
    first_letter: bool
    accents_count: bool
    request_id: str | None

    @property
    def key(self) -> str:
        return KEY_PREFIX + self.id


def add(db: Connection, assignment: Assignment, entries: Sequence[Entry]) -> None:
    db.execute(assignments.insert(), assignment._asdict())
    rows = [
        {"word": it.word, "position": position, "spelling": it.spelling, "clue": it.clue}
        for position, it in enumerate(entries)
    ]
    db.execute(words.insert().values(assignment_id=assignment.id), rows)


def find(db: Connection, assignment_id: str, *, hold: bool = False) -> Assignment | None:
    """With `hold`, changing or deleting it waits until this transaction ends."""
    query = select(assignments).filter_by(id=assignment_id)
    row = db.execute(query.with_for_update(read=True) if hold else query).first()
    return Assignment(*row) if row else None


def made_by_request(db: Connection, class_id: str, request_id: str | None) -> Assignment | None:
    if request_id is None:
        return None
    return next(iter(_newest_first(db, class_id, assignments.c.request_id == request_id)), None)


def page(db: Connection, class_id: str, before_id: str | None, limit: int) -> list[Assignment]:
    older = [assignments.c.id < before_id] if before_id else []
    return _newest_first(db, class_id, *older, limit=limit)


def open_to(db: Connection, class_id: str, pupil_id: str, today: dt.date) -> list[Assignment]:
    chosen = exists().where(
        chosen_pupils.c.assignment_id == assignments.c.id, chosen_pupils.c.player_id == pupil_id
    )
    return _newest_first(
        db,
        class_id,
        assignments.c.starts <= today,
        or_(assignments.c.ends.is_(None), assignments.c.ends >= today),
        or_(assignments.c.whole_class, chosen),
    )


def count(db: Connection, class_id: str) -> int:
    return db.execute(select(func.count()).where(assignments.c.class_id == class_id)).scalar_one()


def sizes(db: Connection, ids: Collection[str]) -> dict[str, int]:
    query = select(words.c.assignment_id, func.count()).where(words.c.assignment_id.in_(ids))
    return dict(db.execute(query.group_by(words.c.assignment_id)).all())


def change(db: Connection, assignment: Assignment) -> None:
    values = assignment._asdict()
    db.execute(assignments.update().filter_by(id=values.pop("id")).values(values))


def remove(db: Connection, assignment_id: str) -> None:
    db.execute(assignments.delete().filter_by(id=assignment_id))


def entries(db: Connection, assignment_id: str, only: Sequence[str] | None = None) -> list[Entry]:
    """In the teacher's order."""
    query = select(words.c.spelling, words.c.word, words.c.clue).order_by(words.c.position)
    if only is not None:
        query = query.where(words.c.word.in_(only))
    return [Entry(*row) for row in db.execute(query.where(words.c.assignment_id == assignment_id))]


def pupil_ids(db: Connection, assignment: Assignment) -> set[str]:
    if assignment.whole_class:
        return set(db.scalars(select(pupils.c.player_id).filter_by(class_id=assignment.class_id)))
    return set(db.scalars(select(chosen_pupils.c.player_id).filter_by(assignment_id=assignment.id)))


def choose_pupils(db: Connection, assignment_id: str, ids: Collection[str]) -> None:
    db.execute(chosen_pupils.delete().filter_by(assignment_id=assignment_id))
    if ids:
        rows = [{"assignment_id": assignment_id, "player_id": it} for it in ids]
        db.execute(chosen_pupils.insert(), rows)


def _newest_first(
    db: Connection, class_id: str, *only: ColumnElement[bool], limit: int | None = None
) -> list[Assignment]:
    query = select(assignments).where(assignments.c.class_id == class_id, *only)
    rows = db.execute(query.order_by(assignments.c.id.desc()).limit(limit))
    return [Assignment(*row) for row in rows]
