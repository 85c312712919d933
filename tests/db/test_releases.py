"""What any release stored opens whole in this one."""

import gzip
import json
from contextlib import closing
from datetime import datetime

import pytest

from lunisol.db.backup import opened_backup, restore
from lunisol.db.database import Database
from tests.db.keep_release import RELEASES
from tests.support.api import Api, Visitor, ok
from tests.support.community import PASSWORD


def as_much_as(old, new):
    """The new answer without what a release may change: added fields, and the definitions."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {k: old[k] if k == "definitions" else as_much_as(old[k], new.get(k)) for k in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_much_as, old, new))
    return new


@pytest.mark.parametrize("release", ["1.0.0"])
def test_players_find_all_that_they_left(release, database, tmp_path):
    file = tmp_path / "lunisol.db"  # On SQLite, this is the database itself, opened in place.
    file.write_bytes(gzip.decompress((RELEASES / f"{release}.db.gz").read_bytes()))
    record = json.loads(gzip.decompress((RELEASES / f"{release}.json.gz").read_bytes()))
    if database.startswith("postgresql"):
        with opened_backup(file) as backup, closing(Database(database)) as target:
            restore(backup, target)

    with Api(database=database) as api:
        api.clock.set(datetime.fromisoformat(record["now"]))
        for token, path, answer in record["seen"]:
            assert as_much_as(answer, ok(Visitor(api, token).get(path))) == answer, path
        ok(api.stranger().post("/sessions", name="Owner", password=PASSWORD))

        unfinished = [it for it in record["seen"] if it[2].get("status") == "playing"]
        assert len(unfinished) == 3
        for token, _, view in unfinished:
            assert Visitor(api, token).guess(view, api.secrets(view)[0])["turn"] == view["turn"] + 1
