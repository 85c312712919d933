"""Keeping, changing and deleting a list, and what becomes of it with its owner."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from lunisol.app.jobs import run_due_jobs
from lunisol.features.lists import access, assign
from lunisol.features.lists.entries import LONGEST_CLUE, MOST_WORDS
from lunisol.words.language import load_language
from tests.features.leagues.club import DAY
from tests.features.leagues.test_deleting_words import stored
from tests.features.lists.keeping import as_typed, edit, keep, lists_of, reread, send
from tests.support.api import ok, refusal


def test_lists_are_kept_side_by_side_in_their_owners_order(api):
    owner = api.guest()
    typed = [("Zèbre", "zebra", "Zoo"), ("âne", None, "Ferme"), ("lion", "<b>roi</b>", "Zoo")]
    french = keep(owner, *typed, title="  Les   bêtes ", language="fr")
    api.clock.advance(DAY)
    keep(owner, "ябълка", title="Плодове", language="bg")
    assert [(it["title"], it["language"], it["size"]) for it in lists_of(owner)] == [
        ("Плодове", "bg", 1),
        ("Les bêtes", "fr", 3),
    ]
    assert reread(owner, french) == french
    assert as_typed(french["entries"]) == typed
    assert [it["word"] for it in french["entries"]] == ["zebre", "ane", "lion"]
    assert french["groups"] == [{"name": "Zoo", "size": 2}, {"name": "Ferme", "size": 1}]


def test_what_cannot_be_played_is_kept_and_says_why(api):
    owner = api.guest()
    again = [("otter", None, "Week 1"), ("Otter", None, "Week 1"), ("otter", None, "Week 2")]
    kept = keep(owner, "fish and chips", "ox", "чай", "bitch", "sludge", "elephamt", *again)
    with api.service.write() as work:
        assign(work, "en", ["sludge"], "blocked")
    entries = reread(owner, kept)["entries"]
    assert [it["left_out"] for it in entries] == [
        *("several_words", "bad_length", "bad_letters", "blocked", "blocked"),
        *(None, None, "duplicate", None),
    ]
    assert [(it["word"], it["suggestion"]) for it in entries if it["unfamiliar"]] == [
        ("elephamt", "elephant")
    ]


def test_a_hyphenated_word_is_judged_by_its_parts(guest):
    kept = keep(guest, "la grand-mère", "l'arc-en-ciel", "le grand-pèrre", language="fr")
    assert [(it["word"], it["unfamiliar"]) for it in kept["entries"]] == [
        ("grandmere", False),
        ("arcenciel", False),
        ("grandperre", True),
    ]


def test_a_contraction_or_a_lone_letter_is_no_slip_but_an_article_excuses_none(guest):
    english = keep(guest, "couldn’t", "o'clock", "T-shirt")["entries"]
    french = keep(guest, "aujourd'hui", "l'écolle", language="fr")["entries"]
    assert [it["spelling"] for it in english + french if it["unfamiliar"]] == ["l'écolle"]


@pytest.mark.parametrize(
    ("entries", "more", "facts"),
    [
        ([], {}, {"cause": "empty_list"}),
        (["cat"], {"title": " "}, {"cause": "untitled_list"}),
        (["cat"], {"title": "t" * 61}, {"cause": "too_long", "longest": 60}),
        (["cat"], {"language": "xx"}, {"cause": "not_offered"}),
        (["cat", (" ", "a clue")], {}, {"cause": "empty_entry", "entry": 2}),
        (["c" * 101], {}, {"longest": 100, "entry": 1, "field": "spelling"}),
        (["cat", ("dog", "c" * 301)], {}, {"longest": 300, "entry": 2, "field": "clue"}),
        ([("cat", None, "g" * 61)], {}, {"longest": 60, "entry": 1, "field": "group"}),
        ([("cat", "\x1b[2J")], {}, {"cause": "control_character", "field": "clue"}),
        (["cat"] * (MOST_WORDS + 1), {}, {"code": "too_many_words", "limit": MOST_WORDS}),
    ],
)
def test_a_refusal_names_its_cause(guest, entries, more, facts):
    response = send(guest, *entries, **more)
    assert response.status_code == 422
    assert response.json().items() >= facts.items()
    assert lists_of(guest) == []


def test_a_client_cannot_say_what_the_letters_are(guest):
    entries = [{"spelling": "cat", "word": "dog"}]
    response = guest.post("/lists", title="Pets", language="en", entries=entries)
    assert refusal(response) == (422, "invalid_request")


def test_the_longest_list_fits_a_request(api):
    words = load_language("bg").answers()[:MOST_WORDS]
    entries = [(word, "я" * LONGEST_CLUE, "Седмица 1") for word in words]
    owner = api.guest()
    assert as_typed(keep(owner, *entries, language="bg")["entries"]) == entries
    assert refusal(send(owner, *entries, *entries, language="bg")) == (413, "too_large")


def test_only_so_many_lists_are_kept_and_a_double_tap_makes_one(api, monkeypatch):
    monkeypatch.setattr(access, "MOST_LISTS", 2)
    owner = api.guest()
    with ThreadPoolExecutor(4) as taps:
        made = {it["id"] for it in taps.map(lambda _: keep(owner, "cat", request_id="a"), range(4))}
    assert len(made) == 1
    keep(owner, "dog", request_id="b")
    assert refusal(send(owner, "owl")) == (409, "too_many_lists")
    assert keep(owner, "cat", request_id="a")["id"] in made
    assert keep(api.guest(), "cat", request_id="a")["id"] not in made


def test_a_stale_tab_overwrites_nothing_and_a_resend_is_no_error(api):
    owner = api.guest()
    opened = keep(owner, "cat", "dgo", "owl")
    saved = ok(edit(owner, opened, ("dog", "barks"), "cat", "hen", title="Pets"))
    assert (saved["title"], [it["word"] for it in saved["entries"]]) == (
        "Pets",
        ["dog", "cat", "hen"],
    )
    assert ok(edit(owner, opened, ("dog", "barks"), "cat", "hen", title="Pets")) == saved
    assert refusal(edit(owner, opened, "cat", "dog")) == (409, "stale_list")
    assert reread(owner, opened) == saved
    with ThreadPoolExecutor(4) as tabs:
        saves = tabs.map(lambda word: edit(owner, saved, word), ["ant", "bee", "cow", "doe"])
    assert sorted(it.status_code for it in saves) == [200, 409, 409, 409]


def test_deleting_a_list_or_its_owner_erases_it(api):
    owner, private = api.guest(), {"blorvex", "vexillum", "Qwerlin", "zorblat"}
    first = keep(owner, ("blorvex", "a vexillum", "Qwerlin"))
    keep(owner, "zorblat")
    assert stored(api, private) == private
    ok(owner.request("DELETE", f"/lists/{first['id']}"))
    assert stored(api, private) == {"zorblat"}
    assert refusal(edit(owner, first, "cat")) == (404, "not_found")
    ok(owner.post("/me/delete"))
    assert stored(api, private) == set()


def test_lists_outlast_a_purge_follow_a_merge_and_are_exported(api):
    guest, account = api.guest(), api.guest()
    keep(guest, ("cat", "purrs", "Pets"), "ox", title="First")
    api.clock.advance(timedelta(days=100))
    list(run_due_jobs(api.service))
    assert refusal(account.get("/me")) == (401, "unauthorized")
    account = api.guest()
    keep(account, "dog", title="Second")
    ok(guest.post("/sessions/link", code=ok(account.post("/me/link-code"))["code"], merge=True))
    exported = ok(account.get("/me/export"))["lists"]
    assert [(it["title"], as_typed(it["entries"])) for it in exported] == [
        ("First", [("cat", "purrs", "Pets"), ("ox", None, None)]),
        ("Second", [("dog", None, None)]),
    ]
