import threading
import time
from contextlib import contextmanager
from typing import NamedTuple

import pytest
from sqlalchemy import select, text

from lunisol.app.features import Feature, Features
from lunisol.app.service import AfterCommit, Service
from lunisol.app.settings import Settings
from lunisol.app.work import Listener
from lunisol.features.players import players
from lunisol.features.players.queries.accounts import add_guest


class Arrived(NamedTuple):
    name: str


def stored(service):
    with service.read() as work:
        return sorted(work.db.scalars(select(players.c.id)))


@contextmanager
def listening(database, *more):
    """`heard` has each event with the players that another connection could see by then."""
    heard = []
    feature = Feature(
        __name__,
        Listener(Arrived, lambda work, event: add_guest(work.db, event.name, work.now)),
        Listener(int, lambda work, event: pytest.fail("Nothing emits this.")),
        *more,
        AfterCommit(Arrived, lambda service, event: heard.append((event.name, stored(service)))),
    )
    with Service(Settings(database=database), Features(feature)) as service:
        yield service, heard


def arrive(name, fails=False):
    def job(work):
        work.emit(Arrived(name))
        if fails:
            raise ValueError(name)

    return job


def test_one_listener_writes_in_the_transaction_and_the_other_hears_after_it(database):
    with listening(database) as (service, heard), service.write() as work:
        arrive("first")(work)
        assert work.db.scalar(select(players.c.id)) == "first"
        assert (heard, stored(service)) == ([], [])
    assert heard == [("first", ["first"])]


def test_nothing_is_heard_of_what_was_undone_and_nothing_twice(database):
    """On SQLite, the failure also undoes the job before it, which then runs again."""
    with listening(database) as (service, heard):
        with pytest.raises(ValueError, match="direct"), service.write() as work:
            arrive("direct", fails=True)(work)
        all_queued = threading.Event()
        service.submit(lambda work: all_queued.wait())
        jobs = [service.submit(arrive(it, it == "bad")) for it in ("first", "bad", "last")]
        all_queued.set()
        assert [job.exception() is None for job in jobs] == [True, False, True]
        assert stored(service) == ["first", "last"]
    assert sorted(name for name, _ in heard) == ["first", "last"]
    assert all(name in visible for name, visible in heard)


@pytest.mark.slow
def test_a_transaction_that_lost_a_race_is_heard_of_once(postgres):
    lose = ["DO $$ BEGIN RAISE deadlock_detected; END $$"] * 2

    def job(work):
        work.emit(Arrived("first"))
        work.db.execute(text(lose.pop() if lose else "SELECT 1"))

    with listening(postgres.new_database()) as (service, heard):
        service.submit(job).result()
    assert (lose, heard) == ([], [("first", ["first"])])


def test_a_slow_or_failing_listener_holds_up_no_write_and_no_other_listener(database, caplog):
    go_on = threading.Event()

    def fail(service, event):
        go_on.wait()
        raise KeyError("a secret")

    with listening(database, AfterCommit(Arrived, fail)) as (service, heard):
        for name in ("first", "last"):
            service.submit(arrive(name)).result()
        go_on.set()
    assert [name for name, _ in heard] == ["first", "last"]
    assert "A listener to Arrived raised KeyError" in caplog.text


def test_closing_waits_for_the_writes_in_flight_and_their_listeners(database):
    with listening(database) as (service, heard):
        service.submit(lambda work: time.sleep(0.1))
        for name in "abcdef":
            service.submit(arrive(name))
    assert sorted(name for name, _ in heard) == list("abcdef")
