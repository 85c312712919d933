"""Connecting to each engine, with settings under which a commit survives a power cut."""

import sqlite3
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from lunisol.db.errors import StoreError

PATIENCE_SECONDS = 10
_POSTGRESQL_CONNECTIONS = 10
_OLDEST_SQLITE = (3, 35)  # The first with RETURNING.


def connect(address: str) -> Engine:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        try:
            return _sqlite(url)
        except (ArgumentError, ValueError):
            raise StoreError(f"can't use the database {url}: write it as sqlite:///FILE") from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return _postgresql(url)
    raise StoreError("the database must be sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME")


def _sqlite(url: URL) -> Engine:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise StoreError(
            f"this Python has SQLite {sqlite3.sqlite_version}, and Lunisol needs 3.35 or later; "
            "use a newer Python, or PostgreSQL"
        )
    engine = create_engine(
        url.set(drivername="sqlite"),
        # The driver would begin transactions late and never for DDL, so we begin our own.
        connect_args={"isolation_level": None, "timeout": PATIENCE_SECONDS},
        max_overflow=-1,
        pool_use_lifo=True,  # Each connection that is used fills a page cache.
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: Any) -> None:
        for setting in ("foreign_keys = ON", "synchronous = FULL", "fullfsync = ON"):
            connection.execute(f"PRAGMA {setting}")
        connection.execute("PRAGMA secure_delete = ON")  # Or deleted words stay in free pages.
        # Half the default. It is emptied anyway whenever another connection writes.
        connection.execute("PRAGMA cache_size = -1000")

    return engine


def _postgresql(url: URL) -> Engine:
    # Keep-alives notice a server that vanished without closing its connections.
    defaults = {"connect_timeout": 5, "keepalives_idle": 30, "tcp_user_timeout": 15_000}
    settings = {key: value for key, value in defaults.items() if key not in url.query}
    try:
        engine = create_engine(
            url.set(drivername="postgresql+psycopg"),
            # As on SQLite, we begin our own transactions, so a read costs no BEGIN or ROLLBACK.
            connect_args={"autocommit": True, **settings},
            paramstyle="format",  # By position, as on SQLite, for `Prepared`.
            pool_size=_POSTGRESQL_CONNECTIONS,
            max_overflow=_POSTGRESQL_CONNECTIONS,
            pool_timeout=PATIENCE_SECONDS,
            pool_pre_ping=True,  # The server may have dropped an idle connection.
            hide_parameters=True,
        )
    except ImportError:
        raise StoreError('PostgreSQL needs its driver: pip install "psycopg[binary]"') from None

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: Any) -> None:
        # A pooler such as PgBouncer announces a process id of its own making. Behind one, a
        # statement prepared in one transaction may be missing in the next.
        [serving] = connection.execute("SELECT pg_backend_pid()").fetchone()
        if serving != connection.info.backend_pid:
            connection.prepare_threshold = None

    return engine
