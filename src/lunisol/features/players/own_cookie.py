"""Browsers share a host's cookies among all its ports, so each server's has a name of its own."""

import secrets

from sqlalchemy import select

from lunisol.app.service import Service
from lunisol.db.statements import insert_if_new
from lunisol.features.players.tables import cookie_names

_PURPOSE = "token"


def cookie_name(service: Service) -> str:
    stored = select(cookie_names.c.name).filter_by(purpose=_PURPOSE)
    with service.read() as work:
        name: str | None = work.db.scalar(stored)
    if name is None:
        with service.write() as work:
            drawn = f"lunisol-{secrets.token_hex(4)}"
            insert_if_new(work.db, cookie_names, {"purpose": _PURPOSE, "name": drawn})
            name = str(work.db.scalar(stored))
    return name
