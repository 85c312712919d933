"""The manual's examples run, each page's in a folder of its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from lunisol.web.warm_up import warm_up
from tests.docs.pages import PAGES, blocks
from tests.support.clock import running
from tests.support.live import LiveServer

pytestmark = pytest.mark.slow


def pages_with(examples):
    pages = [page for page in PAGES if examples(page)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def python_examples(page):
    return blocks(page, "python")


def shell_examples(page):
    """Blocks of `lunisol` commands. Serving and playing have tests of their own."""
    return [
        block
        for block in blocks(page, "sh")
        if block.startswith(("lunisol ", "printf "))
        and not any(f"lunisol {command}" in block for command in ("serve", "play"))
    ]


@pytest.fixture
def run(tmp_path):
    warm_up()  # As a real server does. Reading a list opens every dictionary.
    server = LiveServer(tmp_path / "data")
    server.clock = running(server.clock)  # A room's countdown has to end.
    with server:
        environment = os.environ | {
            "LUNISOL_URL": server.url,
            "LUNISOL_DATA_DIR": str(server.settings.data_dir),
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        }

        def run(*command):
            done = subprocess.run(
                command, cwd=tmp_path, env=environment, input="", capture_output=True, text=True
            )
            assert done.returncode == 0, command[-1] + done.stderr

        yield run


@pages_with(python_examples)
def test_python(page, run):
    for example in python_examples(page):
        run(sys.executable, "-c", example)


@pages_with(shell_examples)
def test_shell(page, run):
    for example in shell_examples(page):
        run("sh", "-ec", example)
