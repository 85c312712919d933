"""PostgreSQL as it is really run: behind a pooler, failing over, and shared with others."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from sqlalchemy import make_url

from lunisol.db import postgresql_writers
from tests.operating.pgbouncer import pgbouncer_before
from tests.support.api import Api, ok, refusal
from tests.support.live import wait_until

pytestmark = pytest.mark.slow

OTHERS = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"


@pytest.fixture
def database(postgres):
    return postgres.new_database()


@pytest.fixture
def admin(database):
    with psycopg.connect(database, autocommit=True) as connection:
        yield connection


def drop_connections(admin):
    assert admin.execute(f"SELECT pg_terminate_backend(pid, 10000) {OTHERS}").fetchall()


def test_behind_pgbouncer_in_transaction_mode(database, tmp_path):
    def play(player):
        for _ in range(4):
            assert player.win(player.start(mode="practice"), misses=2)["status"] == "won"
        return ok(player.get("/me/games"))["games"]

    with pgbouncer_before(database, tmp_path) as pooled, Api(database=pooled) as api:
        with ThreadPoolExecutor(6) as threads:
            histories = list(threads.map(play, [api.guest() for _ in range(6)]))
        assert [len(games) for games in histories] == [4] * 6
        ok(api.http.get("/readyz"))


def test_with_no_pooler_statements_are_prepared(api):
    with api.service.database.read() as db:
        assert db.connection.dbapi_connection.prepare_threshold is not None


def test_a_dropped_idle_connection_goes_unnoticed(api, admin):
    player = api.guest()
    view = player.start()
    drop_connections(admin)
    ok(player.get("/me"))
    drop_connections(admin)
    ok(player.move(view, "resign"))
    drop_connections(admin)
    ok(api.stranger().post("/players"))


def test_read_only_gives_503_until_there_is_a_primary_again(api, admin, database):
    player = api.guest()
    view = player.miss(player.start())
    alter = f"ALTER DATABASE {make_url(database).database} SET default_transaction_read_only ="
    admin.execute(f"{alter} on")
    drop_connections(admin)

    assert refusal(player.move(view, "resign")) == (503, "unavailable")
    assert refusal(api.stranger().post("/players")) == (503, "unavailable")
    assert refusal(api.http.get("/readyz")) == (503, "unavailable")
    assert ok(player.get(f"/games/{view['id']}")) == view

    admin.execute(f"{alter} off")  # Only for new connections, as when a name moves to a new host.
    api.http.get("/readyz")
    ok(api.http.get("/readyz"))
    assert player.win(view)["status"] == "won"


def join_a_held_league(api, holder, threads, joiners):
    owner = api.guest()
    league = ok(owner.post("/leagues", title="Office"))
    players = [api.guest() for _ in range(joiners)]
    holder.execute("SELECT 1 FROM leagues FOR UPDATE")
    accept = "/league-invites/accept"
    return [threads.submit(it.post, accept, invite=league["invite"]) for it in players]


def test_a_held_row_delays_only_those_who_need_it(api, admin, database, monkeypatch):
    monkeypatch.setattr(postgresql_writers, "_PATIENCE_SECONDS", 200)
    bystander = api.guest()
    with ThreadPoolExecutor(8) as threads, psycopg.connect(database) as holder:
        joins = join_a_held_league(api, holder, threads, 8)
        waiting = f"SELECT count(*) {OTHERS} AND wait_event_type = 'Lock'"
        wait_until(lambda: admin.execute(waiting).fetchone()[0] >= 3)
        assert bystander.win(bystander.start(), misses=2)["status"] == "won"
        assert not any(join.done() for join in joins)
    assert [join.result().status_code for join in joins] == [200] * 8


def test_a_row_that_stays_held_gives_503(api, database, monkeypatch):
    monkeypatch.setattr(postgresql_writers, "_PATIENCE_SECONDS", 0.1)
    with ThreadPoolExecutor(8) as threads, psycopg.connect(database) as holder:
        joins = join_a_held_league(api, holder, threads, 8)
        assert {refusal(join.result()) for join in joins} == {(503, "unavailable")}
