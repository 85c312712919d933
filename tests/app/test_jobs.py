from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import timedelta

from lunisol.app.features import Feature, Features
from lunisol.app.jobs import PeriodicJob, run_due_jobs
from lunisol.app.service import Service
from lunisol.app.settings import Settings
from tests.support.clock import Clock

HOUR = timedelta(hours=1)
HOURLY = PeriodicJob("hourly", HOUR, lambda service: iter([1]))


def worker(database, clock, *jobs):
    return Service(Settings(database=database), Features(Feature(__name__, *jobs)), clock=clock)


def test_each_turn_is_taken_once_however_many_workers_try(database):
    clock = Clock()
    with ExitStack() as stack, ThreadPoolExecutor(4) as threads:
        workers = [stack.enter_context(worker(database, clock, HOURLY)) for _ in range(4)]

        def runs_after(span):
            clock.advance(span)
            return sum(threads.map(lambda it: sum(run_due_jobs(it)), workers))

        assert [runs_after(HOUR * it) for it in (0, 0.9, 0.1, 0, 50)] == [1, 0, 1, 0, 1]


def test_a_restart_neither_repeats_a_turn_nor_misses_one(database):
    clock, runs = Clock(), []
    for _ in range(3):
        with worker(database, clock, HOURLY) as service:
            runs.append(sum(run_due_jobs(service)))
        clock.advance(HOUR * 0.6)
    assert runs == [1, 0, 1]


def test_a_failing_job_is_logged_and_stops_no_other(database, caplog):
    broken = PeriodicJob("broken", HOUR, lambda service: 1 / 0)
    with worker(database, Clock(), broken, HOURLY) as service:
        assert sum(run_due_jobs(service)) == 1
    assert "The job 'broken' raised ZeroDivisionError" in caplog.text
