"""The stream, over real connections."""

import pytest

from tests.features.rooms.party import Party, until
from tests.support.api import LiveApi, ok
from tests.support.live import LiveServer


@pytest.fixture(scope="module")
def live(tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    with LiveServer(data, base_path="/words") as server, LiveApi(server) as api:
        yield api


def timeless(view):
    return view | {"now": None}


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
