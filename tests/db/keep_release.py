"""Write this release's database, and what its players saw, for later releases to be held to."""

import gzip
import json
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.support.api import Api
from tests.support.community import populate

RELEASES = Path(__file__).parent / "releases"


def main():
    with tempfile.TemporaryDirectory() as folder:
        with Api(data_dir=folder) as api:
            seen = populate(api)
            record = {"now": api.clock().isoformat(), "seen": seen}
        database = Path(folder) / "lunisol.db"
        with closing(sqlite3.connect(database)) as db:
            db.execute("VACUUM")
        name = version("lunisol")
        with gzip.open(RELEASES / f"{name}.db.gz", "xb") as kept:
            kept.write(database.read_bytes())
        with gzip.open(RELEASES / f"{name}.json.gz", "xt", encoding="utf-8") as kept:
            json.dump(record, kept)


if __name__ == "__main__":
    main()
