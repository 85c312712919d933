"""The stream, over real connections."""

import socket
from contextlib import ExitStack

import pytest

from lunisol.features.rooms import frames, streams
from tests.features.rooms.party import Party, playing, timeless, until, views_of
from tests.support.api import LiveApi, ok, refusal
from tests.support.live import LiveServer, wait_until


@pytest.fixture(scope="module")
def live(tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    with LiveServer(data, base_path="/words") as server, LiveApi(server) as api:
        yield api


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    monkeypatch.setattr(streams, "TICK_SECONDS", 0.005)
    monkeypatch.setattr(streams, "PLAYER_BYTES_A_SECOND", 1e9)


def test_a_stream_follows_the_room_and_the_clock(live):
    party = Party(live, rounds=1)
    ada, ben = party.players.values()
    with party.stream(party.host) as screen, party.stream(ben) as phone:
        assert timeless(next(screen)) == timeless(party.view())
        assert timeless(next(phone)) == timeless(party.view(ben))
        party.start()
        assert until(phone, lambda it: it["phase"] == "playing")["game"] == party.game(ben)["id"]
        ada.guess(party.game(ada), "slate")
        assert timeless(until(screen, lambda it: it["players"][0]["guesses"])) == timeless(
            party.view()
        )
        party.win(ada)
        assert next(phone)["players"][0]["solved"] == 1
        party.wait(60)
        assert until(phone, lambda it: it["phase"] == "over")["answers"][0]["word"] == "crane"
        following = party.do("again")
        assert until(phone, lambda it: it["next"])["next"] == following["id"]


def test_a_removed_players_stream_ends_and_so_do_a_deleted_rooms(live):
    party = Party(live)
    with party.stream(party.host) as screen, party.stream(party.players["Ben"]) as phone:
        next(phone)
        ok(party.host.request("DELETE", f"{party.path}/seats/2"))
        assert list(phone) == []
        until(screen, lambda it: it["player_count"] == 1)
        ok(party.host.request("DELETE", party.path))
        assert list(screen) == []


@pytest.mark.parametrize("format", ["rounds", "sprint"])
def test_after_each_kind_of_change_streams_show_what_a_request_would(live, format):
    """Streams read only the seats that moved, and reuse rows. A request starts from nothing."""
    party = Party(live, format=format)
    ada, ben = party.players.values()
    steps = [
        party.start,
        lambda: ada.miss(party.game(ada)),
        lambda: party.change(hide_grids=True),
        lambda: ben.miss(party.game(ben)),
        lambda: party.change(hide_grids=False, scores="top"),
        lambda: party.win(ben),
        lambda: party.join("Cleo"),
        lambda: ok(party.host.request("PATCH", f"{party.path}/seats/2", json={"name": "Dara"})),
        lambda: party.do("time"),
        lambda: ok(ben.post("/me/delete")),
        lambda: party.wait(90),
        lambda: party.game(ada),
    ]
    with party.stream(party.host) as screen, party.stream(ada) as phone:
        seen = {screen: None, phone: None}
        for step in steps:
            step()
            for views, viewer in ((screen, party.host), (phone, ada)):
                while seen[views] != timeless(party.view(viewer)):
                    seen[views] = timeless(next(views))


def test_in_a_large_room_a_phone_gets_the_leaders_and_itself(live, monkeypatch):
    monkeypatch.setattr(frames, "SMALL_ROOM", 3)
    monkeypatch.setattr(frames, "LEADERS", 2)
    party = Party(live, ["Ada", "Ben", "Cleo", "Dara"])
    with party.stream(party.host) as screen, party.stream(party.players["Dara"]) as phone:
        assert [it["name"] for it in next(phone)["players"]] == ["Ada", "Ben", "Dara"]
        assert len(next(screen)["players"]) == 4


def test_a_players_own_news_does_not_wait_behind_that_of_others(live, monkeypatch):
    monkeypatch.setattr(streams, "PLAYER_BYTES_A_SECOND", 1)
    party = Party(live, format="sprint")
    ada, ben = party.players.values()
    with party.stream(party.host) as screen, party.stream(ada) as phone:
        party.start()
        until(phone, playing)
        party.win(ben)
        until(screen, lambda it: it["total_solved"])
        party.win(ada)
        assert next(phone)["you"]["round"] == 2


def test_a_slow_reader_skips_to_the_newest_view(live):
    party = Party(live)
    request = (
        f"GET /words/api/v1{party.path}/events HTTP/1.1\r\nHost: here\r\n"
        f"Authorization: Bearer {party.host.token}\r\n\r\n"
    )
    with socket.socket() as slow, party.stream(party.host) as screen:
        slow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        slow.settimeout(30)
        slow.connect(("127.0.0.1", live.http.base_url.port))
        slow.sendall(request.encode())
        slow.recv(1)
        for number in range(30):
            party.join(f"Player {number}")
            until(screen, lambda it, number=number: it["player_count"] == number + 3)
        counts = (it["player_count"] for it in views_of(slow.makefile()))
        assert len(list(iter(counts.__next__, 32))) < 10


def test_streams_hold_no_database_connection(live):
    party = Party(live, [f"Player {number}" for number in range(25)])
    pool = live.service.database.engine.pool
    with ExitStack() as stack:
        phones = [stack.enter_context(party.stream(it)) for it in party.players.values()]
        party.start()
        assert all(until(phone, playing) for phone in phones)
        wait_until(lambda: pool.checkedout() == 0)
        assert party.win(party.players["Player 0"])["status"] == "won"


def test_a_viewers_oldest_stream_makes_way_and_a_full_worker_refuses(live, monkeypatch):
    party = Party(live)
    ada, ben = party.players.values()
    with ExitStack() as stack:
        oldest, *others = [stack.enter_context(party.stream(ada)) for _ in range(6)]
        list(oldest)
        assert [next(it)["id"] for it in others] == [party.id] * 5
        monkeypatch.setattr(streams, "MOST_STREAMS", 5)
        assert refusal(ben.get(f"{party.path}/events")) == (429, "rate_limited")
    monkeypatch.setattr(streams, "LONGEST_SECONDS", 0)
    wait_until(lambda: ben.get(f"{party.path}/events").is_success)


def test_an_unchanged_view_is_repeated_until_the_stream_is_old(live, monkeypatch):
    monkeypatch.setattr(streams, "REPEAT_SECONDS", 0.01)
    party = Party(live)
    with party.stream(party.host) as screen:
        assert timeless(next(screen)) == timeless(next(screen))
    monkeypatch.setattr(streams, "LONGEST_SECONDS", 0.05)
    with party.stream(party.host) as screen:
        assert all(it["id"] == party.id for it in screen)
