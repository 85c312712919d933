"""What a player is told about somebody's own word."""

import json

import pytest

from lunisol.variants import VARIANTS
from tests.features.leagues.club import DAY, Club, games
from tests.features.lists.keeping import edit, keep
from tests.support.api import ok, refusal

WORDS = ["heron", "otter", "stoat", "viper"]
# Each clue names its own word and the next, which may be on another board.
ENTRIES = [
    (word.title(), f"Riddle: {word.upper()}S shun the {other}.")
    for word, other in zip(WORDS, [*WORDS[1:], WORDS[0]], strict=True)
]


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


@pytest.mark.parametrize("after", [0, 2, None])
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_clue_shows_when_it_is_due_and_never_has_the_word(shared_api, variant, after):
    club = Club(shared_api, owner=f"{variant} {after}")
    ok(club.use(keep(club.owner, *ENTRIES), clue_after=after))
    player = club.owner
    view = club.start(player, variant, mode="practice")
    if variant == "adversary":  # It has no word yet that a clue could be true of.
        after = None
    for made, guess in enumerate(["buddy", "fuzzy", "jumpy"]):
        due = after is not None and made >= after
        sent = json.dumps(view).lower()
        assert (view["clue"] is not None, "riddle" in sent) == (due, due)
        assert view["clue_after"] == (None if due else after)
        assert not [word for word in shared_api.secrets(view) if word in sent]
        view = player.guess(view, guess)
    ending = player.resign(view)["ending"]
    assert {it["word"]: (it["spelling"], it["clue"]) for it in ending["entries"]} == {
        word: ENTRIES[WORDS.index(word)] for word in ending["answers"]
    }


def test_a_solved_board_loses_its_clue_and_a_clue_that_is_the_word_is_not_shown(shared_api):
    club = Club(shared_api, games=games("multi"))
    clues = {"heron": "wades", "otter": "swims", "stoat": None, "viper": "Viper"}
    ok(club.use(keep(club.owner, *clues.items()), clue_after=0))
    view = club.owner.guess(club.start(club.owner, "multi"), "heron")
    assert view["clue"] == f"{shared_api.secrets(view).index('otter') + 1}. swims"


def test_a_leagues_days_go_through_its_whole_list_even_across_an_edit(api):
    words = ["axon", "cell", "plasma", "tissue", "vein"]
    club = Club(api)
    kept = keep(club.owner, *words)
    ok(club.use(kept))

    def days(count):
        dealt = []
        for _ in range(count):
            dealt += api.secrets(club.start(club.owner))
            api.clock.advance(DAY)
        return dealt

    assert sorted(days(5)) == words
    played = days(2)
    _dropped, *waiting = (word for word in words if word not in played)
    ok(edit(club.owner, kept, "gene", *waiting, *played))
    assert sorted(days(3)) == sorted(["gene", *waiting])
