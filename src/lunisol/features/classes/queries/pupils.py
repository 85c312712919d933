"""Queries on a class's pupils."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from lunisol.features.classes.tables import pupils
from lunisol.features.players import is_signed_in, players


class PupilRecord(NamedTuple):
    """It holds the pupil's secrets, which only their teachers may see."""

    id: str
    name: str
    class_id: str
    pictures: str
    card: str
    wrong_tries: int
    paused_until: datetime | None


_RECORDS = select(players.c.id, players.c.name, *pupils.c[PupilRecord._fields[2:]]).join_from(
    pupils, players
)


def add(db: Connection, class_id: str, secrets: Sequence[tuple[str, str, str]]) -> None:
    """Each pupil's id, pictures and card."""
    rows = [{"player_id": id_, "pictures": it, "card": card} for id_, it, card in secrets]
    if rows:
        db.execute(pupils.insert().values(class_id=class_id, wrong_tries=0), rows)


def of_class(db: Connection, class_id: str) -> list[PupilRecord]:
    return [PupilRecord(*row) for row in db.execute(_RECORDS.where(pupils.c.class_id == class_id))]


def count(db: Connection, class_id: str) -> int:
    return db.scalar(select(func.count()).where(pupils.c.class_id == class_id)) or 0


def signed_in(db: Connection, class_id: str, now: datetime) -> set[str]:
    query = select(players.c.id).join_from(pupils, players)
    return set(db.scalars(query.where(pupils.c.class_id == class_id, is_signed_in(now))))


def lock(db: Connection, class_id: str, pupil_id: str) -> PupilRecord | None:
    return _locked(db, pupils.c.class_id == class_id, pupils.c.player_id == pupil_id)


def lock_by_card(db: Connection, card: str) -> PupilRecord | None:
    return _locked(db, pupils.c.card == card)


def change(db: Connection, pupil_id: str, **values: object) -> None:
    db.execute(pupils.update().filter_by(player_id=pupil_id).values(values))


def forget_wrong_tries(db: Connection, pupil_id: str) -> None:
    change(db, pupil_id, wrong_tries=0, paused_until=None)


def _locked(db: Connection, *conditions: ColumnElement[bool]) -> PupilRecord | None:
    """Other sign-ins of this pupil, and changes to their secrets, wait for this transaction."""
    row = db.execute(_RECORDS.where(*conditions).with_for_update(of=pupils)).first()
    return PupilRecord(*row) if row else None
