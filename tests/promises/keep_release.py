"""Write what this release offers to programs, for later releases to be held to."""

import gzip
import importlib
import json
import tempfile
from importlib.metadata import version
from pathlib import Path

from lunisol.cli.main import app
from tests.promises.commands import describe_commands, describe_settings
from tests.promises.names import describe_names
from tests.support.api import Api

RELEASES = Path(__file__).parent / "releases"
PUBLIC_MODULES = ["lunisol", "lunisol.client", "lunisol.words.lists", "lunisol.words.packed"]


def offered():
    with tempfile.TemporaryDirectory() as folder, Api(data_dir=folder) as api:
        return {
            "openapi": api.app.openapi(),
            "commands": describe_commands(app),
            "settings": describe_settings(type(api.settings)),
            "names": describe_names(map(importlib.import_module, PUBLIC_MODULES)),
        }


def main():
    record = json.dumps(offered(), indent=1, sort_keys=True)
    with gzip.open(RELEASES / f"{version('lunisol')}.json.gz", "xt", encoding="utf-8") as kept:
        kept.write(record)


if __name__ == "__main__":
    main()
