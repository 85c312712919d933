"""What a teacher learns."""

import pytest

from tests.features.assignments.lesson import WORDS, Lesson
from tests.features.classes.school import School
from tests.support.api import ok, refusal


@pytest.fixture
def lesson(api):
    """Ada and Ben have tried every word, and Ada has gone on to find the one that she missed."""
    lesson = Lesson(api, school=School(api, ("Ada", "=Ben", "Cleo")))
    ada, ben = lesson.pupil(), lesson.pupil("=Ben")
    for _ in WORDS:
        lesson.play(ada, friend=["freind", None], because=["becuase", "teacher"])
        lesson.play(ben, friend=["freind", "frends", None], island=["zzzzzz"])
    lesson.play(ada)
    return lesson


def test_the_report_has_every_game_and_what_was_hard(lesson):
    report = lesson.report()
    ada = report["pupils"][1]["id"]
    games = [it for it in report["results"] if (it["pupil"], it["word"]) == (ada, "friend")]
    assert [(it["status"], it["guesses"]) for it in games] == [
        ("lost", ["freind"]),
        ("won", ["friend"]),
    ]
    assert games[0]["marks"] == [["exact", "exact", "near", "near", "exact", "exact"]]
    pupils = [(it["name"], it["started"], it["found"]) for it in report["pupils"]]
    assert pupils == [("=Ben", True, 2), ("Ada", True, 3), ("Cleo", False, 0)]
    words = [(it["word"], it["tried"], it["missed"], it["average"]) for it in report["words"]]
    assert words == [("because", 2, 0, 2), ("friend", 2, 2, 7), ("island", 2, 0, 1.5)]
    assert report["hardest"] == ["friend", "because", "island"]
    misspelt = [(it["guess"], it["pupils"]) for it in report["misspellings"]]
    assert misspelt == [("freind", 2), ("becuase", 1), ("frends", 1)]
    assert [report["assignment"][it] for it in ("assigned", "finished", "found")] == [3, 1, 5]
    assert refusal(lesson.pupil().get(f"{lesson.path}/report")) == (404, "not_found")


def test_the_spreadsheet_has_a_row_for_each_pupil_and_word(lesson):
    answer = lesson.teacher.get(f"{lesson.path}/report.csv", separator=";")
    rows = answer.text.removeprefix("\ufeff").splitlines()
    assert rows[0] == "pupil;word;outcome;guesses;times missed;wrong guesses"
    assert rows[2] == "'=Ben;friend;missed;;1;freind frends"
    assert rows[5] == "Ada;friend;found;1;1;freind"
    assert rows[7:] == [f"Cleo;{word};not tried;;0;" for word in WORDS]
    assert answer.headers["content-disposition"].endswith("Week%201.csv")


def test_the_missed_words_are_set_again_for_those_who_missed_any(lesson):
    made = ok(lesson.teacher.post(f"{lesson.path}/practice", title="Again"))
    path = f"{lesson.school.path}/assignments/{made['id']}"
    report = ok(lesson.teacher.get(f"{path}/report"))
    assert [it["word"] for it in report["words"]] == ["friend"]
    assert [it["name"] for it in report["pupils"]] == ["=Ben", "Ada"]
    assert refusal(lesson.teacher.post(f"{path}/practice", title="More")) == (409, "nothing_missed")
