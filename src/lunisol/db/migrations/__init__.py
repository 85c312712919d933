"""Bringing a database up to this release's schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, inspect, select, text
from sqlalchemy.exc import DatabaseError

from lunisol.db.database import Database
from lunisol.db.errors import StoreError, UnavailableError, first_line
from lunisol.db.schema import VERSION_TABLE

_MIGRATION_LOCK = int.from_bytes(b"lunisol")


def migrate(database: Database) -> None:
    """Apply what is missing in one transaction. Any number of nodes may do this at once."""
    try:
        with database.write(patience=0) as db:  # Another node may be migrating.
            if not database.is_sqlite:
                db.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            upgrade(db)
        if database.is_sqlite:
            with database.read() as db:
                db.exec_driver_sql("PRAGMA journal_mode = WAL")
    except UnavailableError as error:
        raise StoreError(f"can't use the database {database.engine.url}: {error.cause}") from None
    except DatabaseError as error:
        cause = first_line(error)
        raise StoreError(f"can't use the database {database.engine.url}: {cause}") from None


def upgrade(db: Connection, target: str = "head") -> None:
    """Refuses, before any change, a schema that a later release wrote."""
    found = version(db)
    if found is not None and found not in known_versions():
        raise StoreError(
            f"the database was written by a newer Lunisol (schema {found}); upgrade Lunisol"
        )
    config = _config()
    config.attributes["connection"] = db
    command.upgrade(config, target)


def version(db: Connection) -> str | None:
    if not inspect(db).has_table(VERSION_TABLE):
        return None
    found: str | None = db.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))
    return found


def known_versions() -> list[str]:
    """Newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config
