"""Importing, matching, undoing and pasting, and the tables that they lead to."""

import pytest

from lunisol.features.history import importing
from lunisol.features.history.matching import match_names
from lunisol.features.installed import SCHEMA
from lunisol.web.middleware.input_limits import LARGEST_HISTORY
from tests.features.history.exports import android
from tests.features.leagues.club import DAY, Club, named
from tests.support.api import ok, refusal

CHAT = android(
    ("Ada Byron", "Wordle 1,837 3/6 I hid the biscuits"),
    ("Ada Byron", "Wordle 1,838 X/6"),
    ("ben", "Wordle 1,838 2/6"),
    ("+44 7700 900123", "Wordle 1,838 5/6"),
)


class Office(Club):
    def __init__(self, api):
        super().__init__(api, "Ben", "Cleo", owner="Ada")
        self.ben, self.cleo = self.members
        self.history = f"{self.path}/history"

    def send(self, text, tail=""):
        return self.owner.request("POST", self.history + tail, content=text)

    def table(self, **query):
        entries = ok(self.owner.get(f"{self.history}/standings", **query))["entries"]
        return [(it["name"], it["score"], it["played"]) for it in entries]

    def imports(self):
        return ok(self.owner.get(f"{self.history}/imports"))

    def author(self, name):
        (found,) = (it["id"] for it in self.imports()["authors"] if it["name"] == name)
        return f"{self.history}/authors/{found}"

    def match(self, name, member):
        return self.owner.request("PUT", self.author(name), json={"member": member})

    def allow_pasting(self, pasting=True):
        ok(self.owner.request("PATCH", self.history, json={"pasting": pasting}))

    def paste(self, player, text):
        return player.request("PUT", f"{self.history}/today", json={"text": text})

    def stored(self):
        with self.api.service.read() as work:
            tables = (it for it in SCHEMA.sorted_tables if it.name.startswith("history_"))
            return [row for table in tables for row in work.db.execute(table.select())]


@pytest.fixture
def office(api):
    return Office(api)


def test_a_preview_matches_authors_and_stores_nothing(office):
    preview = ok(office.send(CHAT, "/preview"))
    assert [tuple(it.values()) for it in preview["authors"]] == [
        ("Ada Byron", office.member_id("Ada"), 2, 2),
        ("ben", office.member_id("Ben"), 1, 1),
        ("+44 7700 900123", None, 1, 1),
    ]
    assert (preview["first_date"], preview["last_date"]) == ("2026-06-30", "2026-07-01")
    assert office.stored() == []


def test_an_import_keeps_results_alone_and_only_once(office):
    first = ok(office.send(CHAT))
    assert first["added"] == 4
    assert first["results"][1] == {"name": "Ada Byron", "date": "2026-07-01", "guesses": None}
    assert office.table() == [("Ben", 5, 1), ("Ada", 4, 2), ("+44 7700 900123", 2, 1)]
    assert office.table(until="2026-06-30") == [("Ada", 4, 1)]
    stored = office.stored()
    assert "biscuits" not in repr(stored)
    assert ok(office.send(CHAT)) == first | {"id": None, "added": 0}
    assert office.stored() == stored


def test_a_later_file_adds_only_what_is_new_and_can_be_undone(office):
    first = ok(office.send(CHAT))
    stored = office.stored()
    second = ok(office.send("Date,BEN,Dan\n2026-06-30,4,4\n2026-07-01,1,"))
    assert second["added"] == 2
    assert [(it["reason"], it["count"]) for it in second["left_out"]] == [("conflicting", 1)]
    assert office.table()[0] == ("Ben", 8, 2)
    undo = f"{office.history}/imports/{second['id']}"
    ok(office.owner.request("DELETE", undo))
    assert office.stored() == stored
    assert refusal(office.owner.request("DELETE", undo)) == (404, "not_found")
    ok(office.owner.request("DELETE", f"{office.history}/imports/{first['id']}"))
    assert office.stored() == []


def test_two_imports_planned_at_once_add_each_result_once(office, monkeypatch):
    plans = []
    plan = importing.plan_import
    monkeypatch.setattr(importing, "plan_import", lambda *it: plans.append(plan(*it)) or plans[0])
    assert [ok(office.send(CHAT))["added"] for _ in range(2)] == [4, 0]
    assert len(office.imports()["imports"]) == 1


def test_the_owner_matches_and_removes_names(office):
    ok(office.send(CHAT))
    ok(office.match("+44 7700 900123", office.member_id("Ben")))
    assert office.table() == [("Ada", 4, 2), ("Ben", 2, 1)]  # The worse of his two counts.
    ok(office.match("ben", None))
    ok(office.send(CHAT + android(("ben", "Wordle 1,839 6/6"))))
    assert office.table() == [("ben", 6, 2), ("Ada", 4, 2), ("Ben", 2, 1)]
    outsider = ok(office.api.stranger().post("/players"))["player"]
    assert refusal(office.match("ben", outsider)) == (404, "not_found")
    ok(office.owner.request("DELETE", office.author("ben")))
    assert office.table() == [("Ada", 4, 2), ("Ben", 2, 1)]
    assert [it["results"] for it in office.imports()["imports"]] == [3]


def test_another_leagues_owner_cannot_reach_names_or_imports_by_their_ids(office):
    import_id = ok(office.send(CHAT))["id"]
    other = Club(office.api, owner="Other")
    author = office.author("ben").replace(office.id, other.id)
    for path in author, f"{other.path}/history/imports/{import_id}":
        assert refusal(other.owner.request("DELETE", path)) == (404, "not_found")
    assert refusal(other.owner.request("PUT", author, json={"member": None})) == (404, "not_found")


@pytest.mark.parametrize(
    ("authors", "members", "expected"),
    [
        (["zoe", "Ada Byron", "Ben"], ["Zoë", "ada", "Ben Okafor"], ["Zoë", "ada", "Ben Okafor"]),
        (["Sam Hill", "Sam Roe"], ["Sam"], [None, None]),
        (["Sam"], ["Sam Hill", "Sam Roe"], [None]),
        (["Sam Hill"], ["Sam Roe"], [None]),
        (["Sam Hill"], ["Sam H."], ["Sam H."]),
        (["Sam", "Sam Hill"], ["Sam"], ["Sam", None]),
        (["Tom Fry", "..."], ["Tom"], [None, None]),
    ],
)
def test_names_match_only_where_there_is_little_doubt(authors, members, expected):
    matches = match_names(authors, {it: it for it in members}, taken={"Tom"})
    assert [matches.get(it) for it in authors] == expected


def test_reported_results_reach_no_other_table(office):
    ok(office.ben.request("PATCH", "/me", json={"listed": True}))
    office.owner.win(office.owner.start(), misses=4)
    office.allow_pasting()

    def other_tables():
        paths = f"{office.path}/standings?period=all", f"{office.path}/winners?period=day"
        return [ok(office.ben.get(it)) for it in (*paths, "/leaderboard?period=all", "/me/stats")]

    office.api.clock.advance(3 * DAY)
    before = other_tables()
    ok(office.send(android(("Ben", "Wordle 1,839 1/6"))))
    ok(office.paste(office.ben, "Wordle 1,842 1/6"))
    assert office.table() == [("Ben", 12, 2)]
    assert other_tables() == before


def test_members_paste_the_days_result_while_the_owner_lets_them(office):
    assert refusal(office.paste(office.ben, "Wordle 1,839 4/6")) == (409, "pasting_closed")
    office.allow_pasting()
    for text, cause in [
        ("Wordle 1,837 4/6", "not_todays_result"),
        ("Wordle 1,841 4/6", "not_todays_result"),
        ("Worldle #1839 4/6", "not_one_result"),
        ("Wordle 1,839 4/6 Wordle 1,839 3/6", "not_one_result"),
    ]:
        assert office.paste(office.ben, text).json()["cause"] == cause
    ok(office.paste(office.ben, "Wordle 1,839 X/6"))
    assert ok(office.ben.get(office.history))["today"] == {"date": "2026-07-02", "guesses": None}
    ok(office.paste(office.ben, "Wordle 1.839 3/6*\n🟩"))
    ok(office.send(android(("Ben", "Wordle 1,839 3/6"))))
    office.allow_pasting(False)
    assert office.table() == [("Ben", 4, 1)]
    assert ok(office.cleo.get(office.history)) == {
        "first_date": "2026-07-02",
        "last_date": "2026-07-02",
        "pasting": False,
        "today": None,
    }


def test_leaving_keeps_results_and_removal_unmatches_them(office):
    office.allow_pasting()
    ok(office.send(CHAT))
    ok(office.paste(office.ben, "Wordle 1,839 1/6"))
    ben = office.member_id("Ben")
    office.api.clock.advance(2 * DAY)
    ok(office.ben.request("DELETE", f"{office.path}/membership"))
    assert office.table()[0] == ("Ben", 11, 2)
    ok(office.owner.request("DELETE", f"{office.path}/members/{ben}"))
    assert office.table()[0] == ("ben", 5, 1)


def test_a_players_results_are_merged_exported_and_deleted_with_them(office):
    office.allow_pasting()
    ok(office.send(CHAT))
    ok(office.paste(office.ben, "Wordle 1,839 1/6"))
    account = named(office.api, "Benjamin")
    ok(
        office.ben.post(
            "/sessions/link", code=ok(account.post("/me/link-code"))["code"], merge=True
        )
    )
    assert office.table()[0] == ("Benjamin", 11, 2)
    assert ok(account.get("/me/export"))["reported_results"] == [
        {"league": office.id, "date": "2026-07-01", "guesses": 2},
        {"league": office.id, "date": "2026-07-02", "guesses": 1},
    ]
    ok(account.post("/me/delete"))
    assert office.table() == [("Ada", 4, 2), ("+44 7700 900123", 2, 1)]
    assert "'ben'" not in repr(office.stored())
    ok(office.owner.request("DELETE", office.path))
    assert office.stored() == []


def test_limits(office, monkeypatch):
    assert refusal(office.send(b" " * (LARGEST_HISTORY + 1))) == (413, "too_large")
    assert ok(office.send(CHAT + "Just chatting\n" * 20_000, "/preview"))["new"] == 4
    monkeypatch.setattr(importing, "MOST_AUTHORS", 2)
    assert refusal(office.send(CHAT)) == (409, "history_full")
    assert office.stored() == []
