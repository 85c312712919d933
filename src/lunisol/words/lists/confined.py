"""Running a program under limits on its time and memory, on any system."""

import contextlib
import subprocess
import threading
import time

import psutil

_AT_ONCE = threading.BoundedSemaphore(2)
_SECONDS_BETWEEN_LOOKS = 0.01


def run_confined(
    command: list[str], data: bytes, max_bytes: int, max_seconds: float
) -> tuple[bytes, bool]:
    """What the program printed when given `data`, and whether it came to its end."""
    pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
    with _AT_ONCE, subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=nowhere) as child:
        limits = (psutil.Process(child.pid), max_bytes, time.monotonic() + max_seconds)
        threading.Thread(target=_watch, args=limits, daemon=True).start()
        output, _ = child.communicate(data)
    return output, child.returncode == 0


def _watch(child: psutil.Process, max_bytes: int, deadline: float) -> None:
    with contextlib.suppress(psutil.NoSuchProcess):
        while child.is_running():
            # On Windows, a virtual environment's Python only starts the real one.
            family = [*child.children(), child] if psutil.WINDOWS else [child]
            used = sum(process.memory_info().rss for process in family)
            if used > max_bytes or time.monotonic() > deadline:
                for process in family:
                    process.kill()
            time.sleep(_SECONDS_BETWEEN_LOOKS)
