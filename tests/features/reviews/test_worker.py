"""Real workers, under a server in a process of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from lunisol.features.reviews.worker import NICENESS
from tests.support.live import wait_until

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")]

SERVER = """
import json, sys
from lunisol.features.players.tokens import authenticate
from lunisol.features.reviews import review_job
from tests.support.api import Api, ok

with Api(data_dir=sys.argv[1]) as api:
    player, pool = api.guest(), api.app.state.reviews
    game = player.win(player.start(mode="practice", length=3), misses=1)
    before = pool.pids
    ok(player.get(f"/games/{game['id']}/review"))
    long = player.resign(player.miss(player.start("suns", "practice", "bg", length=9), 3))
    with api.service.read() as work:
        pool.submit(review_job(work, authenticate(work, player.token), long["id"]))
    heavy = sorted({"numba", "numpy", "llvmlite"}.intersection(sys.modules))
    print(json.dumps({"before": before, "after": pool.pids, "heavy": heavy}), flush=True)
    input()
"""


def state(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0]
    except OSError:
        return "Z"


def test_the_server_stays_light_and_its_busy_worker_dies_with_it(tmp_path):
    command = [sys.executable, "-c", SERVER, str(tmp_path)]
    root, pipe = Path(__file__).parents[3], subprocess.PIPE
    with subprocess.Popen(command, cwd=root, stdin=pipe, stdout=pipe) as server:
        try:
            seen = json.loads(server.stdout.readline())
            (worker,) = seen["after"]
            assert (seen["before"], seen["heavy"]) == ([], [])
            assert os.getpriority(os.PRIO_PROCESS, worker) == min(os.nice(0) + NICENESS, 19)
            wait_until(lambda: state(worker) == "R")
        finally:
            server.kill()
    wait_until(lambda: state(worker) == "Z")


def test_numpy_is_loaded_before_a_thread_reads_stdin():
    """In the other order, the worker can hang on Windows."""
    script = """
import os, sys
from lunisol.features.reviews import worker
worker._listen = lambda jobs: os._exit(0 if {"numpy", "numba"} <= set(sys.modules) else 3)
worker.main()
"""
    assert subprocess.run([sys.executable, "-c", script], timeout=120).returncode == 0
