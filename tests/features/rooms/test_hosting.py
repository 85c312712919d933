"""What a host can do, and what happens without them."""

import pytest

from lunisol.features.rooms import opening
from tests.features.classes.school import School
from tests.features.players.people import account
from tests.features.rooms.party import WORDS, Party
from tests.support.api import ok, refusal


def keep_list(owner, words):
    entries = [{"spelling": it} for it in words]
    return ok(owner.post("/lists", title="Friday", language="en", entries=entries))["id"]


def play_out(party, player):
    """The answers of each round."""
    dealt = []
    while party.view()["phase"] != "over":
        party.start()
        dealt += party.win(player)["ending"]["answers"]
    return dealt


@pytest.mark.parametrize(
    "asked",
    [
        {"variant": "adversary"},
        {"seconds": 9},
        {"rounds": 51},
        {"length": 40},
        {"words": []},
        {"words": ["no way!?1"]},
        {"words": WORDS * 17},
        {"words": WORDS, "variant": "multi"},
        {"words": WORDS, "length": 5},
    ],
)
def test_a_room_that_cannot_be_played_is_refused(shared_api, asked):
    assert refusal(shared_api.guest().post("/rooms", **asked)) == (422, "invalid_request")


def test_a_host_has_only_so_many_rooms_open_and_a_request_opens_one(api, monkeypatch):
    monkeypatch.setattr(opening, "MOST_OPEN_ROOMS", 1)
    party = Party(api, [], request_id="first")
    assert ok(party.host.post("/rooms", request_id="first"))["id"] == party.id
    assert refusal(party.host.post("/rooms")) == (409, "too_many_rooms")
    party.do("again")


def test_time_is_added_and_a_round_ended_for_everyone(api):
    party = Party(api)
    ada, ben = party.players.values()
    party.start()
    party.do("time", seconds=30)
    party.wait(80)
    assert party.win(ada)["status"] == "won"
    game = party.game(ben)
    assert party.do("end-round", round=1)["phase"] == "between"
    assert refusal(ben.move(game, word="crane")) == (409, "game_over")
    assert refusal(party.host.post(f"{party.path}/time")) == (409, "no_round")
    assert party.do("start", round=1)["phase"] == "between"
    party.start()
    assert party.do("end-round", round=1)["phase"] == "playing"


def test_renaming_removing_and_locking(api):
    party = Party(api)
    ada, ben = party.players.values()
    party.start()
    party.win(ada)
    game, seat = party.game(ben), f"{party.path}/seats/2"
    assert refusal(party.host.request("PATCH", seat, json={"name": "ada"})) == (409, "name_taken")
    ok(party.host.request("PATCH", seat, json={"name": "Dara"}))
    assert party.view(ben)["you"]["name"] == "Dara"

    assert ok(party.host.request("DELETE", seat))["phase"] == "between"
    assert (
        refusal(ben.move(game, word="crane")) == refusal(ben.get(party.path)) == (404, "not_found")
    )
    assert refusal(party.knock(ben, "Ben")) == (403, "removed")
    party.change(locked=True)
    assert refusal(party.knock(api.guest(), "Cleo")) == (403, "room_locked")
    ok(party.knock(ada))


def test_again_keeps_the_people_and_the_code_and_deals_other_words(api):
    host, words = account(api), [*WORDS, "zorblat"]
    party = Party(api, ["Ada"], host=host, words=None, list=keep_list(host, words), rounds=2)
    ada = party.players["Ada"]
    first = play_out(party, ada)
    following = party.do("again")
    assert party.do("again")["id"] == party.view(ada)["next"] == following["id"]
    assert party.results(ada)["winners"] == ["Ada"]

    party.path = f"/rooms/{following['id']}"
    assert (following["code"], party.table("name", "score")) == (party.code, [("Ada", 0)])
    assert sorted(first + play_out(party, ada)) == sorted(words)


@pytest.mark.parametrize("why", ["deleted", "a colleague's"])
def test_again_deals_the_same_words_when_their_list_is_out_of_reach(api, why):
    school = School(api)
    kept = keep_list(school.owner, [*WORDS, "zorblat"])
    party = Party(api, [], school.owner, class_id=school.id, words=None, list=kept, rounds=2)
    ada = party.join(player=school.pupil("Ada"))
    first = play_out(party, ada)
    if why == "deleted":
        ok(school.owner.request("DELETE", f"/lists/{kept}"))
    else:
        party.host = school.add_teacher(account(api, "Colleague"))
    party.path = f"/rooms/{party.do('again')['id']}"
    assert play_out(party, ada) == first


def test_players_go_on_without_a_host_who_has_left(api):
    party = Party(api, ["Ada"])
    ada = party.players["Ada"]
    party.start()
    party.wait(60 + 299)
    assert refusal(ada.post(f"{party.path}/start")) == (403, "forbidden")
    party.wait(1)
    assert ok(ada.post(f"{party.path}/start"))["round"] == 2
    party.wait(3)
    party.win(ada)
    party.wait(2 * 3600)
    assert party.results(ada)["winners"] == ["Ada"]


def test_players_keep_their_results_when_the_hosts_account_goes(api):
    party = Party(api)
    ada = party.players["Ada"]
    party.start()
    party.win(ada)
    ok(party.host.post("/me/delete"))
    results = party.results(ada)
    assert (results["winners"], len(results["words"])) == (["Ada"], 1)
