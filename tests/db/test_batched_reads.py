import threading
from concurrent.futures import Future
from contextlib import closing

import pytest
from sqlalchemy import text

from lunisol.db.database import Database
from lunisol.db.errors import UnavailableError


@pytest.fixture
def store(database):
    with closing(Database(database)) as store:
        yield store


def read(store, job):
    future = Future()
    store.submit_read(job, future.set_result, future.set_exception)
    return future


def number(n):
    return lambda db: db.scalar(text(f"SELECT {n}"))


def test_each_read_gets_its_own_outcome_and_a_failure_spoils_no_other(store):
    jobs = [number(n) if n % 7 else number("nonsense") for n in range(300)]
    futures = [read(store, job) for job in jobs]
    outcomes = [None if it.exception(60) else it.result() for it in futures]
    assert outcomes == [n if n % 7 else None for n in range(300)]


def test_slow_reads_hold_up_neither_those_before_them_nor_those_after(store):
    go_on = threading.Event()
    try:
        for _ in range(3):  # The held-up threads must be fit to lead again.
            go_on.clear()
            futures = [
                read(store, (lambda db: go_on.wait()) if n % 2 else number(n)) for n in range(11)
            ]
            assert [it.result(60) for it in futures[::2]] == list(range(0, 11, 2))
            assert not any(it.done() for it in futures[1::2])
            go_on.set()
            assert all(it.result(60) for it in futures[1::2])
    finally:
        go_on.set()


def test_closing_finishes_the_reads_that_wait(database):
    with closing(Database(database)) as store:
        futures = [read(store, number(n)) for n in range(200)]
    assert [it.result(0) for it in futures] == list(range(200))


def test_a_database_that_is_away_fails_each_read(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path}/no/folder")) as store:
        futures = [read(store, number(n)) for n in range(3)]
        assert [type(it.exception(60)) for it in futures] == [UnavailableError] * 3


def test_a_callback_that_raises_fails_its_own_read_only(store):
    future = Future()
    store.submit_read(number(1), lambda found: found / 0, future.set_exception)
    assert isinstance(future.exception(60), ZeroDivisionError)
    assert read(store, number(2)).result(60) == 2


def test_a_read_after_closing_is_refused(store):
    store.drain()
    assert isinstance(read(store, number(1)).exception(0), UnavailableError)


def test_threads_are_started_only_when_needed(tmp_path):
    before = set(threading.enumerate())

    def started():
        return sum(it.name == "reads" for it in set(threading.enumerate()) - before)

    with closing(Database(f"sqlite:///{tmp_path}/lunisol.db")) as store:
        assert started() == 0
        assert read(store, lambda db: started()).result(60) >= 2
    assert started() == 0
