"""Stands in for a worker. It answers with a job's word and its own id, once a gate file exists."""

import os
import pickle
import sys
import time
from pathlib import Path

gate = Path(sys.argv[1])
while sys.stdin.buffer.peek(1):
    word = pickle.load(sys.stdin.buffer)
    while not gate.exists():
        time.sleep(0.01)
    if word == "crash":
        sys.exit(1)
    pickle.dump(f"{word} {os.getpid()} {time.monotonic_ns():020}".encode(), sys.stdout.buffer)
    sys.stdout.flush()
