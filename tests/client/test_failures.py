"""The client against the app in process, through a network that the test disturbs."""

from functools import partial

import httpx
import pytest

from lunisol import RefusedError
from lunisol.client import Client, UnreachableError, transport
from tests.support.api import Api


class Network:
    """Each of `faults` takes one request, with a function that would deliver it."""

    def __init__(self, api):
        self.api = api
        self.faults = []
        self.requests = []
        self.pauses = []

    def send(self, request):
        self.requests.append(request)
        parts = {"content": request.content, "headers": dict(request.headers)}
        deliver = partial(self.api.http.request, request.method, str(request.url), **parts)
        answer = self.faults.pop(0)(deliver) if self.faults else deliver()
        return httpx.Response(answer.status_code, headers=dict(answer.headers), text=answer.text)


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    with Api(data_dir=tmp_path_factory.mktemp("server")) as api:
        yield api


@pytest.fixture
def network(api, monkeypatch):
    network = Network(api)
    monkeypatch.setattr(httpx.HTTPTransport, "handle_request", lambda _, it: network.send(it))
    monkeypatch.setattr(transport, "sleep", network.pauses.append)
    return network


@pytest.fixture
def client(network):
    with Client("http://testserver") as client:
        client.join()
        network.requests.clear()
        yield client


def answer_lost(deliver):
    deliver()
    raise httpx.ReadError("[Errno 104] Connection reset by peer")


def not_connected(_):
    raise httpx.ConnectError("[Errno 111] Connection refused")


def answering(status, **options):
    return lambda _: httpx.Response(status, **options)


def limited(seconds):
    problem = {"code": "rate_limited", "detail": "Too many."}
    return answering(429, json=problem, headers={"Retry-After": str(seconds)})


def rewritten(change):
    def fault(deliver):
        document = deliver().json()
        change(document)
        return httpx.Response(200, json=document)

    return fault


def test_a_move_whose_answer_is_lost_is_sent_again_and_counts_once(client, network):
    view = client.new_game("adversary")
    network.faults = [answer_lost, answering(502, text="<h1>Bad gateway</h1>"), not_connected]
    assert client.guess(view, "crane").turn == client.game(view.id).turn == 1
    assert len(network.pauses) == 3


def test_a_practice_game_is_never_started_twice(client, network):
    network.faults = [answer_lost]
    with pytest.raises(UnreachableError, match="Connection reset by peer"):
        client.new_game()
    network.faults = [not_connected]
    client.new_game()
    assert len(client.games().games) == 2


def test_it_gives_up_after_four_tries(client, network):
    network.faults = [not_connected] * 9
    with pytest.raises(UnreachableError) as failed:
        client.today()
    line = "Can't reach a Lunisol server at http://testserver/: Connection refused."
    assert (str(failed.value), len(network.requests)) == (line, 4)


def test_a_rate_limit_is_waited_out_unless_it_is_too_long(client, network):
    network.faults = [limited(7)]
    client.new_game()
    network.faults = [limited(3600)]
    with pytest.raises(RefusedError, match="Too many"):
        client.new_game()
    assert network.pauses == [7]


def test_a_redirect_is_named_and_not_followed(client, network):
    network.faults = [answering(308, headers={"Location": "https://testserver/api/v1/me/today"})]
    with pytest.raises(UnreachableError, match=r"redirects to https://testserver/\.$"):
        client.today()
    assert len(network.requests) == 1


@pytest.mark.parametrize(
    "fault",
    [
        answering(200, text="<html>Sign in to the hotel's network</html>"),
        answering(200, json=[]),
        answering(200, json={"variants": [{"name": 1}]}),
        answering(404, json={"detail": "Not Found"}),
    ],
)
def test_what_is_not_lunisol_is_unreachable(client, network, fault):
    network.faults = [fault]
    with pytest.raises(UnreachableError, match="http://testserver/"):
        client.variants()


def test_what_a_newer_server_adds_is_ignored(client, network):
    def add_to_view(view):
        view["weather"] = view["boards"][0]["shape"] = view["boards"][0]["rows"][0]["time"] = 1
        view["allowed_moves"][1:1] = ["undo", "swap"]
        view["prices"]["undo"] = 5
        view["aids"].append({"kind": "undo", "after": 0})

    view = client.guess(client.new_game("suns", length=5), "dear")
    variants = client.variants()
    network.faults = [
        rewritten(add_to_view),
        rewritten(lambda it: it["variants"][0]["modes"].insert(0, "duel")),
    ]
    assert (client.game(view.id), client.variants()) == (view, variants)


def test_a_game_of_a_newer_mode_is_left_out_of_the_history(client, network):
    older, _ = client.new_game(), client.new_game()
    network.faults = [rewritten(lambda it: it["games"][0].update(mode="duel", status="drawn"))]
    assert [game.id for game in client.games().games] == [older.id]


def test_an_unknown_mark_is_never_dropped_from_its_row(client, network):
    view = client.guess(client.new_game("adversary"), "crane")
    network.faults = [rewritten(lambda it: it["boards"][0]["rows"][0]["marks"].insert(0, "warm"))]
    with pytest.raises(UnreachableError):
        client.game(view.id)
