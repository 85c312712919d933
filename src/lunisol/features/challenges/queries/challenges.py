"""Queries on challenges."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, select

from lunisol.features.challenges.tables import challenges


class Challenge(NamedTuple):
    id: str
    author_id: str | None
    variant: str
    language: str
    secret: str
    pool: str
    clue: str | None
    created_at: datetime

    @property
    def key(self) -> str:
        """The `puzzle` of each game played on it."""
        return f"challenge/{self.id}"


def add(db: Connection, challenge: Challenge) -> None:
    db.execute(challenges.insert(), challenge._asdict())


def find(db: Connection, challenge_id: str) -> Challenge | None:
    row = db.execute(select(challenges).where(challenges.c.id == challenge_id)).first()
    return Challenge(**row._asdict()) if row else None
