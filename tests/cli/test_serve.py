import socket
from types import SimpleNamespace

import pytest

from lunisol.cli import announce
from tests.support.command import failure, lunisol
from tests.support.postgres import free_port


@pytest.mark.slow
def test_a_taken_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = failure(lunisol("serve", LUNISOL_PORT=str(port)))
    assert line == f"lunisol: can't listen on 127.0.0.1 port {port}: Address already in use"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "named"),
    [
        ("--data-dir {folder}/file/below", "data folder"),
        ("--database sqlite:///{folder}/file", "not a database"),
        ("--database sqlite:///{folder}", "unable to open"),
        ("--database postgresql://me:hidden@127.0.0.1:{port}/games", "refused"),
        ("--database mysql:", "sqlite:///FILE"),
        ("--timezone Mars/Olympus", "--timezone: There is no time zone"),
    ],
)
def test_what_stops_the_server_is_one_plain_line(tmp_path, options, named):
    (tmp_path / "file").write_text("Something else altogether.")
    given = [word.format(folder=tmp_path, port=free_port()) for word in options.split()]
    line = failure(lunisol("serve", "--port", 0, *given))
    assert named in line
    assert "hidden" not in line


@pytest.mark.parametrize(("host", "for_phones"), [("127.0.0.1", False), ("0.0.0.0", True)])
def test_phones_get_an_address_and_a_qr_code(capsys, monkeypatch, host, for_phones):
    monkeypatch.setattr(announce, "_network_address", lambda: "192.168.1.20")
    announce.announce(SimpleNamespace(getsockname=lambda: (host, 8000)), "/words")
    printed = capsys.readouterr().out
    assert "http://127.0.0.1:8000/words/" in printed
    assert ("http://192.168.1.20:8000/words/" in printed) == ("█" in printed) == for_phones
