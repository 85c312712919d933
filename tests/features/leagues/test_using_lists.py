"""A league deals from its owner's kept list, and follows the edits to it."""

from datetime import timedelta

from lunisol.features.lists import access
from tests.db.test_releases import as_released, load_unmigrated
from tests.features.leagues.club import DAY, Club, games
from tests.features.leagues.test_deleting_words import stored
from tests.features.lists.keeping import as_typed, edit, keep, lists_of, reread
from tests.support.api import Api, Visitor, ok, refusal
from tests.support.community import PASSWORD

MINUTE = timedelta(minutes=1)
TERM = [("Otter", "swims", "Week 1"), ("Badger", "digs", "Week 2"), ("Otter", "plays", "Week 3")]


def clue(player, game):
    return ok(player.get(f"/games/{game['id']}"))["clue"]


def test_a_league_plays_one_group_and_only_its_owner_sees_which(api):
    club = Club(api, "member")
    (member,) = club.members
    kept = keep(club.owner, *TERM, ("bitch", "barks", "Week 3"), ("ox", None, "Week 3"))
    (in_use,) = ok(club.use(kept, group="Week 3", clue_after=1))["word_lists"]
    assert in_use["kept"] == {"id": kept["id"], "title": "Animals", "group": "Week 3"}
    assert (in_use["size"], in_use["clue_after"]) == (1, 1)
    assert club.view(member)["word_lists"] == [in_use | {"kept": None}]
    assert lists_of(club.owner)[0]["used_by"] == [
        {"kind": "league", "id": club.id, "title": "Third floor", "group": "Week 3"}
    ]
    for mode in ("daily", "practice"):
        game = club.start(member, mode=mode)
        assert (game["clue"], game["clue_after"]) == (None, 1)
        game = member.miss(game)
        assert game["clue"] == "plays"
        assert member.win(game)["ending"]["entries"] == [
            {"word": "otter", "spelling": "Otter", "clue": "plays"}
        ]
    assert ok(club.use(kept))["word_list"]["size"] == 2


def test_when_clues_show_changes_at_once_and_nothing_else_does(api):
    club = Club(api, "member")
    kept = keep(club.owner, ("otter", "swims"))
    ok(club.use(kept))
    game = club.start(club.members[0])
    assert game["clue"] is None
    view = ok(club.use(kept, clue_after=0))
    assert (view["coming"], view["word_lists"][0]["since"]) == (None, "2026-07-02")
    assert clue(club.members[0], game) == "swims"


def test_an_edit_waits_for_the_next_date_but_a_corrected_clue_does_not(api):
    club = Club(api, "one", "two")
    one, two = club.members
    kept = keep(club.owner, ("otter", "swimms"))
    ok(club.use(kept, clue_after=0))
    begun = club.start(one)
    kept = ok(edit(club.owner, kept, ("otter", "swims")))
    assert (clue(one, begun), club.view()["coming"]) == ("swims", None)
    kept = ok(edit(club.owner, kept, ("otter", "it swims"), "mole"))
    ok(edit(club.owner, kept, ("badger", "digs")))
    assert club.view()["word_lists"][0]["since"] == "2026-07-03"
    assert (api.secrets(club.start(two)), clue(one, begun)) == (["otter"], "it swims")
    assert club.start(two, mode="practice")["clue"] == "digs"
    api.clock.advance(DAY)
    assert (club.start(two)["clue"], clue(one, begun)) == ("digs", "it swims")


def test_a_game_keeps_the_clue_of_the_list_that_it_began_on(api):
    club = Club(api, "member")
    (member,) = club.members
    kept = keep(club.owner, *TERM)
    ok(club.use(kept, group="Week 1", clue_after=0))
    daily = club.start(member)
    ok(club.use(kept, group="Week 3", clue_after=0))  # No date is ever dealt from this one.
    practice = club.start(member, mode="practice")
    api.clock.advance(MINUTE)
    ok(club.use(keep(club.owner, ("otter", "has fur"))))
    ok(club.owner.request("DELETE", f"/lists/{kept['id']}"))
    assert [clue(member, daily), clue(member, practice)] == ["swims", "plays"]


def test_an_edit_reaches_every_league_and_a_renamed_group_is_followed(api):
    club = Club(api)
    other = f"/leagues/{ok(club.owner.post('/leagues', title='Annex'))['id']}"
    kept = keep(club.owner, *TERM)
    ok(club.use(kept, group="Week 2"))
    ok(club.owner.request("PUT", f"{other}/kept-list", json={"list": kept["id"]}))
    saved = ok(edit(club.owner, kept, TERM[0], ("badger", None, "Sett"), ("mole", None, "Sett")))
    assert [(it["title"], it["group"]) for it in saved["used_by"]] == [
        ("Annex", None),
        ("Third floor", "Sett"),
    ]
    assert [ok(club.owner.get(f"{it}/list"))["words"] for it in (club.path, other)] == [
        ["badger", "mole"],
        ["badger", "mole", "otter"],
    ]


def test_leagues_on_the_same_words_each_get_the_edit_and_keep_their_own_setting(api):
    club = Club(api)
    other = ok(club.owner.post("/leagues", title="Annex"))["id"]
    kept = keep(club.owner, "otter")
    ok(club.use(kept, clue_after=0))
    ok(club.owner.request("PUT", f"/leagues/{other}/kept-list", json={"list": kept["id"]}))
    ok(edit(club.owner, kept, ("Badger", "digs")))
    begun = [club.owner.start(league=it) for it in (club.id, other)]
    assert [it["clue"] for it in begun] == ["digs", None]
    for game in begun:
        assert club.owner.win(game)["ending"]["entries"] == [
            {"word": "badger", "spelling": "Badger", "clue": "digs"}
        ]


def test_what_would_break_a_league_is_refused_and_changes_nothing(api):
    club = Club(api, games=games("multi"))
    cells = [(word, None, "Cells") for word in ("axon", "cell", "gene", "vein")]
    kept = keep(club.owner, *cells, ("otter", None, "Zoo"), ("ox", None, "Farm"))
    ok(club.use(kept, group="Cells"))
    before = reread(club.owner, kept), club.view()
    for entries, cause in [
        (cells[:3], "needs_words"),
        ([("ox", None, "Cells")], "needs_a_word"),
        ([("otter", None, "Zoo")], "needs_group"),
    ]:
        response = edit(club.owner, kept, *entries)
        assert refusal(response) == (409, "list_in_use")
        assert (response.json()["cause"], response.json()["used_by"]) == (cause, "Third floor")
    assert refusal(club.owner.request("DELETE", f"/lists/{kept['id']}")) == (409, "list_in_use")
    assert refusal(club.use(kept, group="Zoo", clue_after=2)) == (422, "too_few_words")
    assert refusal(club.use(kept, group="Farm")) == (422, "no_playable_words")
    assert club.use(kept, group="Sea").json()["cause"] == "no_such_group"
    assert (
        club.use(keep(club.owner, "Hund", language="de")).json()["cause"] == "language_not_played"
    )
    assert refusal(club.use(keep(api.guest(), *cells))) == (404, "not_found")
    assert (reread(club.owner, kept), club.view()) == before


def test_a_file_sent_to_a_league_is_one_kept_list_that_goes_with_it(api, monkeypatch):
    monkeypatch.setattr(access, "MOST_LISTS", 1)
    club, private = Club(api), {"blorvex", "zorblat", "qoldax"}
    own = keep(club.owner, "qoldax")
    ok(club.use(own, clue_after=0))
    for word in ("blorvex", "zorblat"):
        api.clock.advance(DAY)
        assert ok(club.upload(word))["word_lists"][0]["clue_after"] == 0
    made, _ = lists_of(club.owner)
    assert (made["title"], made["made_for"]) == ("Third floor", club.id)
    assert as_typed(reread(club.owner, made)["entries"]) == [("zorblat", None, None)]
    ok(club.use(made, clue_after=3))
    ok(club.owner.request("DELETE", club.path))
    assert [(it["id"], it["used_by"]) for it in lists_of(club.owner)] == [(own["id"], [])]
    assert stored(api, private) == {"qoldax"}


def test_such_a_list_is_the_owners_own_once_edited_or_used_elsewhere(api):
    club = Club(api)
    other = f"/leagues/{ok(club.owner.post('/leagues', title='Annex'))['id']}"
    made = ok(club.upload("otter"))["word_lists"][0]["kept"]
    ok(edit(club.owner, reread(club.owner, made), "otter", "mole"))
    made = ok(club.upload("badger"))["word_lists"][0]["kept"]
    ok(club.owner.request("PUT", f"{other}/kept-list", json={"list": made["id"]}))
    ok(club.upload("stoat"))
    ok(club.owner.request("DELETE", club.path))
    left = [reread(club.owner, it)["entries"] for it in lists_of(club.owner)]
    assert sorted([it["word"] for it in each] for each in left) == [["badger"], ["otter", "mole"]]


def test_a_list_stored_by_1_0_0_is_kept_and_can_be_edited(database, tmp_path):
    load_unmigrated(as_released("1.0.0", tmp_path / "released.db"), database)
    with Api(database=database) as api:
        api.clock.advance(9 * DAY)
        signed_in = ok(api.stranger().post("/sessions", name="Owner", password=PASSWORD))
        owner = Visitor(api, signed_in["token"])
        (summary,) = lists_of(owner)
        kept, league = reread(owner, summary), summary["made_for"]
        assert (kept["title"], kept["language"], kept["size"]) == ("Class 4 🌙", "en", 3)
        assert [it["spelling"] for it in kept["entries"]] == ["comet", "orbit", "zorblat"]
        assert [it["id"] for it in kept["used_by"]] == [league]
        ok(edit(owner, kept, "comet", "orbit", ("Zorblat", "a visitor")))
        game = owner.win(owner.start(mode="practice", league=league, length=7))
        assert game["ending"]["entries"][0]["clue"] == "a visitor"
