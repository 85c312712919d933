"""What every command that opens the database shares."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from lunisol.cli.errors import CommandError

if TYPE_CHECKING:
    from lunisol.app.service import Service
    from lunisol.app.settings import Settings

S = TypeVar("S", bound="Settings")

DataDir = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where the SQLite file is kept; your data folder by default."),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(metavar="URL", help="postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE."),
]


def read_settings(kind: type[S], **options: Any) -> S:
    """The options that were given, over the environment, over the defaults."""
    from pydantic import ValidationError

    try:
        return kind(**{name: value for name, value in options.items() if value is not None})
    except ValidationError as failure:
        error = failure.errors()[0]
        name = str(error["loc"][0])
        given = options.get(name) is not None
        source = f"--{name.replace('_', '-')}" if given else f"LUNISOL_{name.upper()}"
        raise CommandError(f"{source}: {error['msg'].removeprefix('Value error, ')}") from None


@contextmanager
def plain_storage_errors() -> Iterator[None]:
    import sqlite3

    from sqlalchemy.exc import DatabaseError

    from lunisol.db.errors import StoreError, UnavailableError, first_line

    try:
        yield
    except StoreError as error:
        raise CommandError(str(error)) from None
    except UnavailableError as error:
        raise CommandError(f"the database is unavailable: {error.cause}") from None
    except (DatabaseError, sqlite3.DatabaseError) as error:
        raise CommandError(f"can't use the database: {first_line(error)}") from None


@contextmanager
def open_service(data_dir: Path | None, database: str | None) -> Iterator[Service]:
    from lunisol.app.service import Service
    from lunisol.app.settings import Settings
    from lunisol.features.installed import FEATURES

    settings = read_settings(Settings, data_dir=data_dir, database=database)
    with plain_storage_errors(), Service(settings, FEATURES) as service:
        yield service
