import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from typer.testing import CliRunner

from lunisol.cli.errors import CommandError
from lunisol.cli.main import app
from lunisol.db.database import Database
from lunisol.db.migrations import upgrade, version
from lunisol.features.installed import SCHEMA
from tests.support.api import Api, Browser, ok
from tests.support.community import populate


def run(command, file, database, *options):
    arguments = [command, str(file), "--database", database, *options]
    assert CliRunner().invoke(app, arguments, catch_exceptions=False).exit_code == 0


def contents(database):
    with closing(Database(database)) as store, store.read() as db:
        return {it.name: set(db.execute(it.select())) for it in SCHEMA.sorted_tables}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("original")
    database = f"sqlite:///{folder}/lunisol.db"
    with Api(database=database) as api:
        populate(api)
        run("backup", folder / "backup", database)
    return folder / "backup", contents(database)


def test_every_row_of_every_table_survives_the_way_there_and_back(original, database, tmp_path):
    backup, rows = original
    assert [table for table, found in rows.items() if not found] == []
    run("restore", backup, database)
    run("backup", tmp_path / "again", database)
    run("restore", tmp_path / "again", f"sqlite:///{tmp_path}/back.db")
    assert contents(database) == contents(f"sqlite:///{tmp_path}/back.db") == rows
    assert (tmp_path / "again").stat().st_mode & 0o077 == 0


def test_a_backup_taken_during_play_is_whole(api, database, tmp_path):
    def play():
        player = api.guest()
        return player.resign(player.start())

    first = play()
    with ThreadPoolExecutor(2) as threads:
        games = [threads.submit(play) for _ in range(30)]
        run("backup", tmp_path / "backup", database)
    assert all(game.result() for game in games)
    run("restore", tmp_path / "backup", f"sqlite:///{tmp_path}/copy.db")
    rows = contents(f"sqlite:///{tmp_path}/copy.db")
    finished = {game.id for game in rows["games"] if game.status == "lost"}
    assert first["id"] in finished
    assert finished == {result.game_id for result in rows["results"]}


def test_a_browser_is_still_signed_in_after_a_restore(api, database, tmp_path):
    page = Browser(api)
    ok(page.post("/players"))
    run("backup", tmp_path / "backup", database)
    run("restore", tmp_path / "backup", f"sqlite:///{tmp_path}/copy.db")
    with Api(database=f"sqlite:///{tmp_path}/copy.db") as page.api:
        ok(page.get("/me"))


def test_nothing_is_overwritten_unasked(original, api, database):
    backup, rows = original
    player = api.guest()
    with pytest.raises(CommandError, match="not empty"):
        run("restore", backup, database)
    with pytest.raises(CommandError, match="exists"):
        run("backup", backup, database)
    ok(player.get("/me"))
    run("restore", backup, database, "--force")
    assert contents(database) == rows


def altered(statement):
    def alter(file):
        with closing(sqlite3.connect(file)) as db, db:
            db.execute(statement)

    return alter


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda file: file.unlink(), "no file"),
        (lambda file: file.write_bytes(b""), "not a Lunisol backup"),
        (lambda file: file.write_text("crane\nslate\n" * 100), "not a Lunisol backup"),
        (lambda file: file.write_bytes(file.read_bytes()[:-1]), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:-8192]), "damaged"),
        (altered("DELETE FROM pools"), "damaged"),
        (altered("DROP TABLE lunisol_version"), "not a Lunisol backup"),
        (altered("UPDATE lunisol_version SET version_num = '9999'"), "newer Lunisol"),
    ],
    ids=range(8),
)
def test_a_bad_backup_is_named_and_changes_nothing(original, tmp_path, spoil, message):
    backup, rows = original
    database, bad = f"sqlite:///{tmp_path}/live.db", tmp_path / "bad"
    run("restore", backup, database)
    bad.write_bytes(backup.read_bytes())
    spoil(bad)
    with pytest.raises(CommandError, match=message):
        run("restore", bad, database, "--force")
    assert contents(database) == rows


def test_an_older_database_is_backed_up_as_it_is_and_restored_up_to_date(database, tmp_path):
    with closing(Database(database)) as store:
        with store.write() as db:
            upgrade(db, "0001")
            db.exec_driver_sql(
                "INSERT INTO players (id, created_at, listed) VALUES ('p', 0, false)"
            )
        run("backup", tmp_path / "backup", database)
        with store.read() as db:
            assert version(db) == "0001"
    run("restore", tmp_path / "backup", f"sqlite:///{tmp_path}/new.db")
    assert [player.id for player in contents(f"sqlite:///{tmp_path}/new.db")["players"]] == ["p"]


def test_backup_says_what_is_wrong(original, tmp_path):
    live = original[0].with_name("lunisol.db")
    for file, database, message in [
        (tmp_path / "backup", tmp_path / "typo.db", "no database"),
        (live, live, "the database itself"),
        (tmp_path / "no" / "folder", live, "can't write"),
    ]:
        with pytest.raises(CommandError, match=message):
            run("backup", file, f"sqlite:///{database}", "--force")
    assert list(tmp_path.iterdir()) == []
