"""What a player is told about somebody's own word."""

from tests.features.leagues.club import DAY, Club
from tests.support.api import ok, refusal


def challenge(api, word, **more):
    asked = {"variant": "classic", "language": "en", "word": word} | more
    made = ok(api.guest().post("/challenges", **asked))
    friend = api.guest()
    return friend, ok(friend.post("/games", mode="challenge", challenge=made["id"]))


def test_a_confirmed_word_need_not_be_in_the_dictionary_and_cannot_be_probed_for(api):
    friend, view = challenge(api, "Zorbo", outside_dictionary=True)
    assert view["challenge"]["outside_dictionary"]
    assert ok(friend.get(f"/challenges/{view['challenge']['id']}"))["outside_dictionary"]
    view = friend.guess(view, "zorba")
    assert refusal(friend.move(view, word="zorb0")) == (422, "bad_letters")
    won = friend.guess(friend.guess(view, "zzzzz"), "zorbo")
    assert (won["status"], won["guesses_left"]) == ("won", 3)


def test_confirming_changes_nothing_for_a_dictionary_word_or_a_blocked_one(api):
    friend, view = challenge(api, "crane", outside_dictionary=True)
    assert not view["challenge"]["outside_dictionary"]
    assert refusal(friend.move(view, word="zzzzz")) == (422, "not_a_word")
    asked = {"variant": "classic", "language": "en", "word": "bitch", "outside_dictionary": True}
    assert refusal(friend.post("/challenges", **asked)) == (422, "blocked_word")


def test_a_challenges_clue_is_whole_only_in_its_results(api):
    friend, view = challenge(api, "crane", clue="A Crane lifts things")
    told = ok(friend.get(f"/challenges/{view['challenge']['id']}"))
    assert view["clue"] == view["challenge"]["clue"] == told["clue"] == "A ____ lifts things"
    friend.resign(view)
    assert ok(friend.get(f"/games/{view['id']}/results"))["clue"] == "A Crane lifts things"


def test_a_leagues_days_go_through_its_whole_list(api):
    words = ["axon", "cell", "plasma", "tissue", "vein"]
    club = Club(api)
    ok(club.upload("\n".join(words)))
    dealt = []
    for _ in range(10):
        dealt += api.secrets(club.start(club.owner))
        api.clock.advance(DAY)
    assert sorted(dealt[:5]) == sorted(dealt[5:]) == words
