"""Where a class's code is known, so that somebody's guessing there can't shut the class out."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from sqlalchemy import select

from lunisol.app.ids import hash_token
from lunisol.app.jobs import PeriodicJob
from lunisol.app.service import Service
from lunisol.app.work import Work
from lunisol.db.statements import upsert
from lunisol.features.classes.tables import addresses

_LIFETIME = timedelta(days=30)
_RENEWED_AFTER = timedelta(days=1)


def is_known(work: Work, class_id: str, address: str) -> bool:
    return _lasts_beyond(work, class_id, address, work.now)


def is_fresh(work: Work, class_id: str, address: str) -> bool:
    """Whether noting it again would be a needless write."""
    return _lasts_beyond(work, class_id, address, work.now + _LIFETIME - _RENEWED_AFTER)


def note(work: Work, class_id: str, address: str) -> None:
    end = {"expires_at": work.now + _LIFETIME}
    insert = upsert(work.db, addresses).values(**_key(class_id, address), **end)
    work.db.execute(insert.on_conflict_do_update(index_elements=addresses.primary_key, set_=end))


def forget_all(work: Work, class_id: str) -> None:
    work.db.execute(addresses.delete().filter_by(class_id=class_id))


def _lasts_beyond(work: Work, class_id: str, address: str, instant: datetime) -> bool:
    query = select(addresses).filter_by(**_key(class_id, address))
    return work.db.execute(query.where(addresses.c.expires_at > instant)).first() is not None


def _key(class_id: str, address: str) -> dict[str, str]:
    return {"class_id": class_id, "address_hash": hash_token(f"{class_id} {address}")}


def _purge(service: Service) -> Iterator[int]:
    lapsed = addresses.delete().where(addresses.c.expires_at <= service.clock())
    yield service.submit(lambda work: work.db.execute(lapsed).rowcount).result()


PURGE = PeriodicJob("purge classes' addresses", timedelta(days=1), _purge)
