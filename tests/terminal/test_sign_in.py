from contextlib import ExitStack
from datetime import timedelta

import httpx
import pytest

from lunisol import RefusedError
from lunisol.client import Client
from lunisol.features.players.invites import create_invite
from lunisol.terminal.game_text import terminal_messages
from lunisol.terminal.saved_files import SavedFiles
from lunisol.terminal.sign_in import SignIn
from tests.support.live import LiveServer


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def browser(server):
    """Another device, whose player has one game."""
    with Client(server.url) as client:
        client.join()
        client.new_game()
        yield client


@pytest.fixture
def told():
    return []


@pytest.fixture
def enter(server, tmp_path, told):
    """One run of the terminal. Without `answers`, nobody is there to ask."""

    def enter(code=None, answers=None, url=server.url):
        client = clients.enter_context(Client(url))
        ask = None if answers is None else lambda _: answers.pop(0)
        SignIn(
            client, SavedFiles.of(tmp_path, client.url), terminal_messages("en"), told.append, ask
        ).run(code)
        assert not answers
        return client

    with ExitStack() as clients:
        yield enter


def call(client, method, path):
    bearer = {"Authorization": f"Bearer {client.token}"}
    return httpx.request(method, f"{client.url}api/v1/{path}", headers=bearer).json()


def link_code(client):
    return call(client, "POST", "me/link-code")["code"]


def test_the_code_is_asked_for_until_it_is_right_and_then_never_again(enter, browser, told):
    first = enter(answers=["AAAAA-AAAAA", "what?", f" {link_code(browser).lower()}\n"])
    assert "This code is wrong, used or expired." in told
    assert first.games() == browser.games()
    assert enter(answers=[]).token == first.token


def test_a_script_becomes_a_guest_and_stays_that_guest(enter, told):
    assert enter().token == enter().token
    assert [line[:23] for line in told] == ["Playing as a new guest."]


@pytest.mark.parametrize(("answers", "games"), [(None, 2), (["\n"], 2), (["No\n"], 1)])
def test_a_guests_games_come_along_unless_declined(enter, browser, answers, games):
    guest = enter(answers=["\n"])
    guest.move(guest.new_game(), "resign")
    assert len(enter(link_code(browser), answers).games().games) == games


def test_a_wrong_code_leaves_the_old_player_in_place(enter):
    token = enter().token
    with pytest.raises(RefusedError, match="wrong, used or expired"):
        enter("AAAAA-AAAAA")
    assert enter().token == token


def test_a_terminal_that_was_signed_out_says_so(enter, browser, told):
    call(enter(link_code(browser)), "DELETE", "me/devices/current")
    with pytest.raises(RefusedError, match=r"signed out .* --link CODE"):
        enter()
    assert enter(answers=[link_code(browser)]).games() == browser.games()
    assert "signed out" in told[0]


def test_a_token_goes_only_to_its_own_server(enter, tmp_path, monkeypatch):
    token = enter().token
    sent, send = [], httpx.Client.send

    def record(http, request, **options):
        sent.append(request)
        return send(http, request, **options)

    with LiveServer(tmp_path / "other", invite_only=True) as other, monkeypatch.context() as patch:
        patch.setattr(httpx.Client, "send", record)
        with other.service.write() as work:
            invite, _ = create_invite(work, 1, timedelta(days=1), "")
        enter(answers=["", invite], url=other.url).today()
    assert sent
    assert not any(token in value for request in sent for value in request.headers.values())
    assert enter().token == token
