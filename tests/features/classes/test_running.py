"""Making a class, changing its pupils and teachers, and erasing it."""

from datetime import timedelta

import pytest

from tests.features.classes.school import School
from tests.features.players.people import PASSWORD, account, named
from tests.features.players.test_player_rows import traces
from tests.support.api import ok, refusal


def left_of(api, *ids):
    with api.service.read() as work:
        return set().union(*(traces(work, it) for it in ids))


def names(view):
    return [it["name"] for it in view["pupils"]]


def test_a_teacher_needs_a_password(api):
    guest, school = named(api), School(api)
    invite = ok(school.owner.post(f"{school.path}/invite"))["invite"]
    for response in (
        guest.post("/classes", title="Mine"),
        guest.post("/class-invites/accept", invite=invite),
    ):
        assert refusal(response) == (403, "password_needed")


def test_making_it_answers_in_the_order_given_and_only_once(api):
    school = School(api, ["Zoe", " Ada  B. "], request_id="1")
    assert names(school.made) == ["Zoe", "Ada B."]
    assert School(api, ["Zoe", "Ada B."], school.owner, request_id="1").id == school.id


def test_bad_names_are_refused_whole(api):
    school = School(api)
    for pupils, wanted in (
        (["Dara", "ADA"], (409, "name_taken")),
        (["Dara", "dara"], (409, "name_taken")),
        (["Dara", "…"], (422, "bad_name")),
        (["Dara", "x" * 41], (422, "bad_name")),
        ([f"Pupil {it}" for it in range(198)], (409, "class_full")),
    ):
        assert refusal(school.owner.post(f"{school.path}/pupils", pupils=pupils)) == wanted
    many = [f"Pupil {it}" for it in range(201)]
    assert refusal(school.owner.post("/classes", title="Big", pupils=many)) == (409, "class_full")
    assert [it["size"] for it in ok(school.owner.get("/classes"))["classes"]] == [3]
    assert len(ok(school.owner.post(f"{school.path}/pupils", pupils=many[:197]))["pupils"]) == 200


def test_renaming_keeps_the_pupil_signed_in(api):
    school = School(api)
    pupil, path = school.pupil("Ada"), school.pupil_path("Ada")
    assert refusal(school.owner.request("PATCH", path, json={"name": "ben"})) == (409, "name_taken")
    ok(school.owner.request("PATCH", path, json={"name": "ADA"}))
    assert ok(pupil.get("/me/class"))["name"] == "ADA"


@pytest.mark.parametrize("way", ["pupil", "class", "teacher"])
def test_removal_erases_a_pupil_and_their_games_at_once(api, way):
    school, other = School(api), api.guest()
    pupil, pupil_id = school.pupil("Ada"), school.record("Ada")["id"]
    played, others = pupil.win(pupil.start()), other.win(other.start())
    assert left_of(api, pupil_id) >= {"games", "results", "devices", "pupils"}
    if way == "teacher":
        ok(school.owner.post("/me/delete", password=PASSWORD))
    else:
        ok(
            school.owner.request(
                "DELETE", school.pupil_path("Ada") if way == "pupil" else school.path
            )
        )
    assert left_of(api, pupil_id, played["id"]) == set()
    assert bool(left_of(api, school.id, school.made["pupils"][1]["id"])) == (way == "pupil")
    assert ok(other.get(f"/games/{others['id']}/results"))["everyone"]["players"] == 1


def test_an_invite_makes_one_co_teacher_within_a_week(api):
    school, first, second = School(api), account(api, "First"), account(api, "Second")
    invite = ok(school.owner.post(f"{school.path}/invite"))["invite"]
    ok(school.owner.post("/class-invites/accept", invite=invite))
    preview = ok(first.post("/class-invites/preview", invite=invite))
    assert preview == {"title": "Year 4", "owner": "Teacher"}
    assert names(ok(first.post("/class-invites/accept", invite=invite))) == ["Ada", "Ben", "Cleo"]
    assert refusal(second.post("/class-invites/accept", invite=invite)) == (404, "not_found")
    invite = ok(school.owner.post(f"{school.path}/invite"))["invite"]
    api.clock.advance(timedelta(days=7))
    assert refusal(second.post("/class-invites/accept", invite=invite)) == (404, "not_found")
    assert school.view()["invite"] is None


def test_a_class_is_handed_over_and_outlives_its_owner(api):
    school = School(api)
    colleague, pupil = school.add_teacher(account(api, "Colleague")), school.pupil("Ada")
    heir = next(it["id"] for it in school.view()["teachers"] if not it["owner"])
    to_a_pupil = {"teacher": school.record("Ada")["id"]}
    assert school.owner.request("PUT", f"{school.path}/owner", json=to_a_pupil).status_code == 404
    ok(school.owner.request("PUT", f"{school.path}/owner", json={"teacher": heir}))
    assert refusal(school.owner.request("DELETE", school.path)) == (403, "forbidden")
    ok(colleague.post("/me/delete", password=PASSWORD))
    assert [(it["name"], it["owner"]) for it in school.view()["teachers"]] == [("Teacher", True)]
    assert ok(pupil.get("/me/class"))["title"] == "Year 4"


def test_a_teachers_export_has_nothing_about_a_child(api):
    school = School(api)
    export = school.owner.get("/me/export")
    summary = {"id": school.id, "title": "Year 4", "language": "en", "owner": True, "size": 3}
    summary["co_taught"] = False
    assert ok(export)["classes"] == [summary]
    assert "Cleo" not in export.text
    assert school.code not in export.text
