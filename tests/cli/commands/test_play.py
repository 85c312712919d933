import os
import pty
import select
import socket
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from lunisol.cli.errors import CommandError
from lunisol.cli.main import app
from lunisol.client import Client
from tests.support.command import failure, lunisol
from tests.support.live import LiveServer

PLAY = [sys.executable, "-m", "lunisol", "play"]


@pytest.fixture(autouse=True)
def _a_new_english_speaker(tmp_path, monkeypatch):
    monkeypatch.setenv("LUNISOL_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


def play(*arguments, typed=""):
    return CliRunner().invoke(app, ["play", *arguments], input=typed, catch_exceptions=False)


def test_without_a_terminal_it_plays_in_lines_and_goes_on_next_time():
    first = play("adversary", typed="crane\n")
    assert (first.exit_code, first.stderr) == (0, "")
    assert "Guess 1: CRANE." in first.stdout
    assert "Guess 1: CRANE." in play("adversary").stdout
    assert "Guess 1" not in play("adversary", "--new").stdout


def test_a_player_whom_the_database_has_lost_is_told_once(tmp_path):
    play("adversary")
    for file in (tmp_path / "data").glob("lunisol.db*"):
        file.unlink()
    assert "player is not in the database" in play("adversary").stderr
    assert play("adversary").stderr == ""


def test_the_options_choose_the_game_and_the_interface():
    lines = play("multi", "--lang=bg", "--boards=2", "--length=4", "--interface=de").stdout
    assert "Български, Übung.\nFinde 2 Wörter mit je 4 Buchstaben." in lines
    assert "2025-03-14, Strict." in play("--date=2025-03-14", "--difficulty=strict").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("chess", "There is no variant 'chess'"),
        ("--lang=xx", "Unknown language 'xx'"),
        ("--interface=xx", "Unknown language 'xx'"),
        ("--layout=abc", "Choose from qwerty"),
        ("--date=yesterday", "YYYY-MM-DD"),
        ("--date=2025-01-01 --new", "Choose one of"),
        ("adversary --date=2025-01-01", "no mode 'archive'"),
        ("--length=99999999999999999999", "no length"),
        ("--challenge=abc", "no challenge with this id"),
        ("--challenge=", "neither a code nor a link"),
        ("--link=AAAAA-AAAAA", "--link needs --server"),
        ("--server=words", "looks like https://"),
        ("--server=http://a.invalid --database=sqlite:///x", "without a server"),
        ("--server=http://a.invalid --challenge=http://b.invalid/#/challenge/1", "more than one"),
    ],
)
def test_a_mistake_is_named(arguments, message):
    with pytest.raises(CommandError, match=message):
        play(*arguments.split())


def test_a_challenge_link_is_played_on_its_server(tmp_path):
    with LiveServer(tmp_path / "server", "/words") as server, Client(server.url) as author:
        author.join()
        link = author.new_challenge("crane", clue="A bird")
        first = play("--challenge", link, typed="crane\n")
        again = play("--challenge", link, "--server", server.url.rstrip("/"))
    assert "Clue: A bird" in first.stdout
    assert "new guest" in first.stderr
    assert ("You won on guess 1!" in again.stdout, again.stderr) == (True, "")
    assert not (tmp_path / "data/lunisol.db").exists()


@pytest.mark.slow
def test_an_unreachable_server_gets_one_line():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}/"
        line = failure(lunisol("play", "--server", url))
    assert line == f"lunisol: Can't reach a Lunisol server at {url}: Connection refused."


@pytest.mark.slow
def test_stray_bytes_and_a_closed_pipe_end_cleanly():
    pipe = subprocess.PIPE
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    with subprocess.Popen(PLAY, stdin=pipe, stdout=pipe, stderr=pipe, env=environment) as game:
        game.stdin.write(b"cr\xffne\rcaf\xc3\xa9s\n")
        game.stdin.flush()
        assert any(b"alphabet" in line for line in game.stdout)
        assert game.stdout.readline().startswith(b"Guess 1: CAFES.")
        game.stdout.close()
        game.stdin.write(b"/help\n")
        game.stdin.close()
        assert (game.stderr.read(), game.wait()) == (b"", 0)


@pytest.mark.slow
def test_on_a_real_terminal_ctrl_c_keeps_the_notes_and_restores_the_screen():
    def read_until(sign):
        while sign not in shown:
            assert select.select([ours], [], [], 120)[0], shown
            shown.extend(os.read(ours, 65536))

    ours, theirs = pty.openpty()
    shown = bytearray()
    environment = os.environ | {
        "TERM": "xterm-256color",
        "NO_COLOR": "1",
        "COLUMNS": "80",
        "LINES": "24",
    }
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    game = subprocess.Popen([*PLAY, "suns"], env=environment, **streams)
    try:
        read_until(b"Quit")
        os.write(ours, b"\t\t\tno vowels\x03")
        read_until(b"\x1b[?1049l")
        assert game.wait(120) == 0
    finally:
        game.kill()
        os.close(ours)
        os.close(theirs)
    assert b"38;5;" not in shown
    assert b"38;2;" not in shown
    assert play("suns", typed="/note").stdout.endswith("no vowels\n")
