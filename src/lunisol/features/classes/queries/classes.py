"""Queries on classes."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from lunisol.db.statements import insert_if_new
from lunisol.features.classes.tables import classes, pupils, teachers


class SchoolClass(NamedTuple):
    id: str
    title: str
    language: str
    timezone: str | None
    owner_id: str
    code: str
    sign_in_open: bool = True
    invite: str | None = None
    invite_expires_at: datetime | None = None
    request_id: str | None = None


def add(db: Connection, school_class: SchoolClass) -> bool:
    """False if its code is taken."""
    return insert_if_new(db, classes, school_class._asdict())


def lock(db: Connection, class_id: str) -> SchoolClass | None:
    query = select(classes).filter_by(id=class_id).with_for_update(key_share=True)
    row = db.execute(query).first()
    return SchoolClass(*row) if row else None


def by_code(db: Connection, code: str) -> SchoolClass | None:
    return _first(db, classes.c.code == code)


def by_invite(db: Connection, invite: str, now: datetime) -> SchoolClass | None:
    return _first(db, classes.c.invite == invite, classes.c.invite_expires_at > now)


def of_pupil(db: Connection, player_id: str) -> SchoolClass | None:
    return _first(db, classes.c.id.in_(select(pupils.c.class_id).filter_by(player_id=player_id)))


def of_teacher(db: Connection, player_id: str, class_id: str | None = None) -> list[SchoolClass]:
    """In order of joining."""
    query = select(classes).join_from(classes, teachers).where(teachers.c.player_id == player_id)
    if class_id is not None:
        query = query.where(classes.c.id == class_id)
    query = query.order_by(teachers.c.joined_at, classes.c.id)
    return [SchoolClass(*row) for row in db.execute(query)]


def change(db: Connection, class_id: str, **values: object) -> None:
    db.execute(classes.update().filter_by(id=class_id).values(values))


def remove(db: Connection, class_id: str) -> None:
    db.execute(classes.delete().filter_by(id=class_id))


def _first(db: Connection, *conditions: ColumnElement[bool]) -> SchoolClass | None:
    row = db.execute(select(classes).where(*conditions)).first()
    return SchoolClass(*row) if row else None
