"""No change to a league loses an owner's words, or deals what the page doesn't say."""

from lunisol.features.challenges import queries as challenges
from lunisol.features.leagues.queries import league_lists, picks
from lunisol.features.leagues.queries.schedule import ScheduledGame
from lunisol.features.lists import Selection, assign
from lunisol.words.lists import Entry
from tests.features.leagues.club import DAY, Club, games
from tests.support.api import ok, refusal

BOTH = games("classic") + games("classic", language="de")
BLOCKED = "bitch"  # By the language.


def set_words(club):
    found = ok(club.owner.get(f"{club.path}/picks"))
    return [[it["word"] for it in found[part]] for part in ("picks", "on_hold")]


def test_set_words_outlast_their_game_and_their_list(api):
    club = Club(api, "member")
    ok(club.upload("plasma"))
    ok(club.pick("2026-07-04", "osmosis"))
    ok(club.pick("2026-07-05", "axon"))
    ok(club.change(games=games("suns")))
    assert set_words(club) == [[], ["osmosis", "axon"]]
    ok(club.owner.request("DELETE", f"{club.path}/picks/2026-07-05?variant=classic&language=en"))
    ok(club.change(games=games("classic")))
    assert set_words(club) == [["osmosis"], []]
    ok(club.owner.request("DELETE", f"{club.path}/list"))
    assert set_words(club) == [[], ["osmosis"]]
    ok(club.upload("vein"))
    api.clock.advance(2 * DAY)
    assert api.secrets(club.start(club.members[0])) == ["osmosis"]


def test_each_language_has_its_list_and_its_set_words(api):
    club = Club(api, "member", games=BOTH)
    (member,) = club.members
    ok(club.upload("plasma", language="en"))
    ok(club.pick("2026-07-03", "osmosis"))
    view = ok(club.upload("zelle", language="de"))
    ok(club.pick("2026-07-03", "niere"))
    assert view["word_list"] == {"language": "de", "size": 1}
    assert [it["language"] for it in view["word_lists"]] == ["de", "en"]
    assert ok(club.owner.get(f"{club.path}/list"))["words"] == ["zelle"]
    assert ok(club.owner.get(f"{club.path}/list", language="en"))["words"] == ["plasma"]

    def dealt(**more):
        return [api.secrets(club.start(member, language=it, **more))[0] for it in ("en", "de")]

    assert dealt() == dealt(mode="practice") == ["plasma", "zelle"]
    api.clock.advance(DAY)
    assert dealt() == ["osmosis", "niere"]
    left = ok(club.owner.request("DELETE", f"{club.path}/list?language=de"))
    assert left["word_list"]["language"] == "en"
    assert [it["own_words"] for it in left["coming"]["games"]] == [False, True]
    ok(club.upload("zelle", language="de"))
    assert ok(club.owner.request("DELETE", f"{club.path}/list"))["word_lists"] == []


def test_a_founder_who_has_tried_a_list_is_told_from_when_the_next_one_holds(api):
    club = Club(api)
    assert ok(club.upload("axon"))["word_lists"][0]["since"] == "2026-07-02"
    club.start(club.owner)
    assert ok(club.upload("plasma"))["word_lists"][0]["since"] == "2026-07-03"
    view = ok(club.change(games=games("classic", "suns")))
    assert (len(view["games"]), view["word_lists"][0]["since"]) == (2, "2026-07-03")
    member = club.admit(api.guest())
    assert api.secrets(club.start(member)) == ["axon"]
    api.clock.advance(DAY)
    assert api.secrets(club.start(member)) == ["plasma"]


def test_a_caller_can_ask_to_replace_only_the_word_that_they_know_of(api):
    club = Club(api)
    ok(club.upload("plasma"))
    for _ in range(2):
        ok(club.pick("2026-07-04", "osmosis", replaces=""))
    for believed in ("", "vein"):
        refused = club.pick("2026-07-04", "axon", replaces=believed)
        assert (*refusal(refused), refused.json()["word"]) == (409, "already_set", "osmosis")
    ok(club.pick("2026-07-04", "axon", replaces="osmosis"))
    assert set_words(club) == [["axon"], []]


def test_a_request_that_is_sent_again_makes_nothing_more(api):
    one, other = api.guest(), api.guest()
    challenge = {"variant": "classic", "language": "en", "word": "crane"}
    for path, body in (("/leagues", {"title": "Family"}), ("/challenges", challenge)):
        tries = (one, "a"), (one, "a"), (one, "b"), (other, "a"), (one, None), (one, None)
        ids = [ok(who.post(path, **body, request_id=key))["id"] for who, key in tries]
        assert ids[0] == ids[1]
        assert len(set(ids)) == 5


def test_a_word_that_the_language_blocks_is_accepted_nowhere(api):
    club = Club(api)
    preview = ok(club.preview(f"plasma\n{BLOCKED}"))
    assert preview["words"] == ["plasma"]
    assert [(it["kind"], it["text"]) for it in preview["notes"]] == [("blocked", BLOCKED)]
    ok(club.upload("plasma"))
    challenge = club.owner.post("/challenges", variant="classic", language="en", word=BLOCKED)
    assert refusal(challenge) == refusal(club.pick("2026-07-04", BLOCKED)) == (422, "blocked_word")


def test_a_blocked_word_that_is_stored_already_is_not_dealt(api):
    club = Club(api)
    made = ok(club.owner.post("/challenges", variant="classic", language="en", word="crane"))
    with api.service.write() as work:
        stored = Selection("old", "Old", "en", None, [Entry(it, it) for it in (BLOCKED, "plasma")])
        league_lists.add(work.db, club.id, stored, None, work.now)
        today = work.now.date()
        picks.put(work.db, club.id, today, ScheduledGame("classic", "en"), BLOCKED)
        challenges.add(
            work.db, challenges.find(work.db, made["id"])._replace(id="old", secret=BLOCKED)
        )
        assign(work, "en", [BLOCKED], "answers")
    ok(club.change(games=games("classic")))
    assert ok(club.owner.get(f"{club.path}/list"))["blocked"] == [BLOCKED]
    assert set_words(club) == [[], [BLOCKED]]
    dealt = [club.start(club.owner, mode=mode) for mode in ["daily"] + 8 * ["practice"]]
    assert {api.secrets(it)[0] for it in dealt} == {"plasma"}
    old = api.guest().post("/games", mode="challenge", challenge="old")
    assert refusal(old) == (422, "blocked_word")
