"""Setting, changing and deleting an assignment."""

from datetime import timedelta
from itertools import islice

from sqlalchemy import func, select

from lunisol.features.assignments.tables import words
from lunisol.features.play.tables import games, pools
from lunisol.words.language import load_language
from tests.features.assignments.lesson import Lesson, typed
from tests.features.classes.school import School
from tests.support.api import ok, refusal


def stored(api):
    with api.service.read() as work:
        return [
            work.db.scalar(select(func.count()).select_from(it)) for it in (words, games, pools)
        ]


def test_one_group_of_a_kept_list_is_copied(api):
    school = School(api)
    entries = [
        {"spelling": "der Hund", "clue": "dog", "group": "Tiere"},
        {"spelling": "rot", "clue": "red", "group": "Farben"},
    ]
    kept = ok(school.owner.post("/lists", title="Deutsch", language="de", entries=entries))
    lesson = Lesson(api, None, school, list=kept["id"], group="Tiere")
    ok(school.owner.request("DELETE", f"/lists/{kept['id']}"))
    view = lesson.start(lesson.pupil())
    assert (view["language"], view["clue"], api.secrets(view)) == ("de", "dog", ["hund"])


def test_bad_assignments_are_refused_with_their_cause(api):
    school = School(api)

    def refused(words=("friend",), **more):
        asked = {"title": "Week 1", "words": typed(words)} | more
        problem = school.owner.post(f"{school.path}/assignments", **asked).json()
        return problem.get("cause", problem.get("code"))

    english = load_language("en")
    many = list(islice((it for it in english.answers(5) if not english.is_blocked(it)), 501))
    assert refused(many) == "too_many_words"
    assert refused([]) == "no_words"
    assert refused(["ice cream"]) == refused(["at"]) == refused(["дума"]) == "unplayable_word"
    assert refused(["bitch"]) == "blocked_word"
    assert refused(title=" ") == "no_title"
    assert refused(pupils=[]) == "no_pupils"
    assert refused(pupils=["nobody"]) == "not_in_class"
    assert refused(variant="multi") == "not_offered"
    for bad in (
        {"list": "x"},
        {"ends": "2025-01-01"},
        {"ends": "9999-12-31"},
    ):
        assert refused(**bad) == "invalid_request"
    assert stored(api) == [0, 0, 0]
    assert Lesson(api, dict.fromkeys(many[:500], "я" * 300), school).made["size"] == 500


def test_a_request_that_is_sent_again_sets_one_assignment(api):
    school = School(api)
    first, again = (Lesson(api, school=school, request_id="r1") for _ in range(2))
    assert first.id == again.id


def test_it_is_for_the_chosen_pupils_or_for_whoever_is_in_the_class(api):
    school = School(api)
    lesson = Lesson(api, school=school, pupils=[school.record("Ada")["id"]])
    ben = lesson.pupil("Ben")
    assert refusal(lesson.ask(ben)) == refusal(lesson.ask(school.owner)) == (404, "not_found")
    assert ok(ben.get("/me/assignments"))["assignments"] == []
    assert ok(lesson.change(title="For Ada"))["pupils"] == [school.record("Ada")["id"]]
    assert ok(lesson.change(pupils=None))["assigned"] == 3
    lesson.start(ben)
    other_class = School(api, owner=school.owner)
    assert refusal(lesson.ask(other_class.pupil("Ben"))) == (404, "not_found")
    elsewhere = f"{other_class.path}/assignments/{lesson.id}/report"
    assert refusal(school.owner.get(elsewhere)) == (404, "not_found")


def test_the_teachers_list_is_paged_newest_first(api):
    school = School(api)
    for week in range(11):
        Lesson(api, ["friend"], school, title=f"Week {week}")
        api.clock.advance(timedelta(seconds=1))
    first = ok(school.owner.get(f"{school.path}/assignments"))
    rest = ok(school.owner.get(f"{school.path}/assignments", cursor=first["next"]))
    titles = [it["title"] for it in first["assignments"] + rest["assignments"]]
    assert (titles, rest["next"]) == ([f"Week {week}" for week in range(10, -1, -1)], None)


def test_deleting_it_or_its_class_erases_its_words_and_games(api):
    school = School(api)
    for path in ("{lesson.path}", "{school.path}"):
        lesson = Lesson(api, school=school)
        view = lesson.start(ada := lesson.pupil())
        ok(school.owner.request("DELETE", path.format(lesson=lesson, school=school)))
        assert stored(api) == [0, 0, 0]
        assert ada.move(view, word="friend").status_code in (401, 404)
