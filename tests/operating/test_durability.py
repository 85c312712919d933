import json
import resource
import socket
from urllib.parse import urlsplit

import httpx
import pytest

from tests.features.rooms.party import Party, playing, timeless, until
from tests.operating.remote import Remote, RemoteApi, fetch
from tests.support.api import Api, ok, refusal
from tests.support.kills import kill_repeatedly
from tests.support.live import wait_until
from tests.support.postgres import Postgres
from tests.support.servers import serving

pytestmark = pytest.mark.slow


def test_no_acknowledged_move_is_lost_or_doubled_by_a_kill(database):
    tally = kill_repeatedly(database, kills=2)
    assert tally["acknowledged"] > 0
    assert tally["in flight"] > 0
    assert (tally["lost"], tally["doubled"]) == (0, 0)


def test_a_room_goes_on_after_a_kill_in_mid_round(tmp_path):
    with serving("--data-dir", tmp_path) as server, RemoteApi(server.url) as api:
        party = Party(api, rounds=1, seconds=600)
        ada, ben = party.players.values()
        with party.stream(party.host) as screen:
            party.do("start")
            until(screen, playing)
            ada.guess(party.game(ada), "crane")
            game, before = ben.guess(party.game(ben), "slate"), party.view()
            server.process.kill()
        server.process.wait()
        again = serving("--data-dir", tmp_path, "--port", urlsplit(server.url).port)
        with again, party.stream(party.host) as screen:
            assert timeless(next(screen)) == timeless(before)
            ben.guess(game, "crane")
            over = until(screen, lambda it: it["phase"] == "over")
            assert [it["score"] for it in over["players"]] == [6, 5]


def test_a_full_disk_gives_503_until_there_is_room(tmp_path):
    with serving("--data-dir", tmp_path) as server:
        player = Remote(server.url)
        view = player.start("suns")
        no_limit = resource.RLIM_INFINITY
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, no_limit))
        refused = player.move(view, word="a")
        assert refusal(refused) == (503, "unavailable")
        assert refused.headers["Retry-After"]
        assert ok(player.get(f"/games/{view['id']}")) == view

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (no_limit, no_limit))
        assert player.guess(view, "a")["turn"] == 1


def test_a_database_that_is_away_gives_503_until_it_is_back():
    with Postgres() as postgres, Api(database=postgres.new_database()) as api:
        player = api.guest()
        view = player.miss(player.start())
        postgres.stop()
        for response in (player.move(view, "resign"), player.get("/me"), api.http.get("/readyz")):
            assert refusal(response) == (503, "unavailable")
        ok(api.http.get("/healthz"))

        postgres.start()
        ok(api.http.get("/readyz"))
        assert ok(player.get(f"/games/{view['id']}")) == view
        assert player.win(view)["status"] == "won"


def refuses_connections(address):
    try:
        socket.create_connection(address).close()
    except ConnectionError:
        return True
    return False


def test_sigterm_finishes_the_request_in_flight_and_drops_streams(tmp_path):
    with serving("--data-dir", tmp_path) as server, RemoteApi(server.url) as api:
        player, party = api.guest(), Party(api)
        body = json.dumps({"turn": 0, "kind": "resign"}).encode()
        head = (
            f"POST /api/v1/games/{player.start()['id']}/moves HTTP/1.1\r\nHost: here\r\n"
            f"Authorization: Bearer {player.token}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\nExpect: 100-continue\r\n\r\n"
        )
        address = ("127.0.0.1", urlsplit(server.url).port)
        with socket.create_connection(address, timeout=60) as slow_client:
            slow_client.sendall(head.encode())
            assert b"100 Continue" in slow_client.recv(1000)
            with party.stream(party.host) as screen:
                next(screen)
                server.process.terminate()
                with pytest.raises(httpx.TransportError, match=r"closed|reset"):
                    list(screen)
            wait_until(lambda: refuses_connections(address))
            slow_client.sendall(body)
            assert b'"status":"lost"' in slow_client.makefile("rb").read()
        assert server.process.wait(60) == 0


def test_workers_do_not_outlive_a_killed_supervisor(tmp_path):
    with serving("--data-dir", tmp_path, "--workers", 2) as server:
        ok(fetch(f"{server.url}readyz"))
        server.process.kill()
        assert wait_until(lambda: refuses_connections(("127.0.0.1", urlsplit(server.url).port)))
