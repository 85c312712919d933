"""Queries on the codes that link a device."""

from datetime import datetime

from sqlalchemy import Connection, select

from lunisol.db.statements import upsert
from lunisol.features.players.tables import devices, link_codes


def replace(db: Connection, token_hash: str, code_hash: str, expires_at: datetime) -> None:
    """A device has one code at a time."""
    code = {"code_hash": code_hash, "expires_at": expires_at}
    insert = upsert(db, link_codes).values(token_hash=token_hash, **code)
    db.execute(insert.on_conflict_do_update(index_elements=link_codes.primary_key, set_=code))


def owner(db: Connection, code_hash: str, now: datetime) -> str | None:
    """The id of the player whom a live code signs in."""
    live = link_codes.c.code_hash == code_hash, link_codes.c.expires_at > now
    found: str | None = db.scalar(select(devices.c.player_id).join(link_codes).where(*live))
    return found


def use(db: Connection, code_hash: str) -> bool:
    """False if another request used it first."""
    return db.execute(link_codes.delete().where(link_codes.c.code_hash == code_hash)).rowcount == 1
