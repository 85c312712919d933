"""Queries on the daily words."""

import datetime as dt
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, bindparam, select

from lunisol.db.prepared import Prepared
from lunisol.db.statements import insert_if_new
from lunisol.features.daily.tables import deals
from lunisol.features.play.queries import pools
from lunisol.rules.dealing import Deal


class Puzzle(NamedTuple):
    """One date's puzzle. `league` is "" for the one that the whole server shares."""

    league: str
    variant: str
    language: str
    date: dt.date

    @property
    def key(self) -> str:
        """Date first, so that an index of keys grows at its end."""
        return f"{self.date}/{self.variant}/{self.language}/{self.league}"


class Dealt(NamedTuple):
    deal: Deal
    chosen_by: str | None


_FIND = Prepared(
    select(deals.c.secrets, deals.c.pool, deals.c.chosen_by).filter_by(
        **{name: bindparam(name) for name in Puzzle._fields}
    )
)


def find(db: Connection, puzzle: Puzzle) -> Dealt | None:
    row = _FIND.first(db, puzzle._asdict())
    if row is None:
        return None
    secrets, pool, chosen_by = row
    return Dealt(Deal(tuple(secrets.split()), pools.load(db, pool)), chosen_by)


def add(db: Connection, puzzle: Puzzle, deal: Deal, chosen_by: str | None = None) -> bool:
    """False if the puzzle was dealt already, in which case that deal stands."""
    dealt = {"secrets": " ".join(deal.secrets), "pool": pools.keep(db, deal.pool)}
    return insert_if_new(db, deals, {**puzzle._asdict(), **dealt, "chosen_by": chosen_by})


def words_around(db: Connection, puzzle: Puzzle, reach: dt.timedelta) -> list[str]:
    """The words of the same series on nearby dates, nearest first."""
    nearby = deals.c.date.between(puzzle.date - reach, puzzle.date + reach)
    rows = db.execute(select(deals.c.date, deals.c.secrets).where(_series(puzzle), nearby))
    by_distance = sorted(rows, key=lambda row: abs(row.date - puzzle.date))
    return [word for row in by_distance for word in row.secrets.split()]


def pass_on_choices(db: Connection, league: str, from_player: str, to_player: str) -> None:
    chosen = (deals.c.league == league) & (deals.c.chosen_by == from_player)
    db.execute(deals.update().where(chosen).values(chosen_by=to_player))


def _series(puzzle: Puzzle) -> ColumnElement[bool]:
    return and_(
        deals.c.league == puzzle.league,
        deals.c.variant == puzzle.variant,
        deals.c.language == puzzle.language,
    )
