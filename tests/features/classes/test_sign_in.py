"""Getting in by pictures or a card, pauses, and the end of the school day."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from lunisol.app.short_codes import new_short_code, read_short_code
from lunisol.features.classes.school_day import end_of_sign_in
from lunisol.features.players.attempts import CLASS_CODES_PER_ADDRESS
from lunisol.features.players.invites import create_invite
from tests.features.classes.school import School
from tests.features.players.people import is_signed_in, rename, set_password
from tests.support.api import Api, Visitor, ok, refusal

PAUSED = (429, "rate_limited")
WRONG = (403, "wrong_pictures")


def pause(school, name):
    """Gives its length in seconds."""
    assert [refusal(school.tap(name, wrong=True)) for _ in range(5)] == [WRONG] * 5
    right = school.tap(name)
    assert refusal(right) == PAUSED
    return int(right.headers["Retry-After"])


def by_card(api, card):
    return api.stranger().post("/sessions/card", card=card)


def test_a_code_in_any_case_shows_the_names_and_nothing_secret(api):
    school = School(api, ["Zoe", "Émile", "Pupil 10", "Pupil 2"])
    roll = ok(api.stranger().get(f"/class-codes/{school.code[:3].lower()} {school.code[3:]}"))
    names = ["Émile", "Pupil 2", "Pupil 10", "Zoe"]
    pupils = [{"id": school.record(name)["id"], "name": name} for name in names]
    assert roll == {"code": school.code, "title": "Year 4", "language": "en", "pupils": pupils}
    assert ok(school.pupil("Zoe", code=school.code.lower()).get("/me/class"))["name"] == "Zoe"


def test_codes_spell_nothing_and_forgive_misreading():
    for code in (new_short_code() for _ in range(500)):
        assert len(code) == 6
        assert not set(code) & set("AEIOU01L")
        assert not any(code[at : at + 3].isalpha() for at in range(4))
    assert read_short_code(" kz-s g b ") == "K2568"


def test_pauses_double_and_spare_cards_devices_and_classmates(api):
    school = School(api)
    at_home = school.pupil("Ada")
    for seconds in (60, 120, 240):
        assert pause(school, "Ada") == school.record("Ada")["paused_for"] == seconds
        ok(by_card(api, school.card("Ada")))
        ok(school.tap("Ben"))
        assert is_signed_in(at_home)
        assert refusal(school.tap("Ada", wrong=True)) == PAUSED
        api.clock.advance(timedelta(seconds=seconds))
    assert pause(school, "Ada") == 480
    ok(school.owner.request("DELETE", f"{school.pupil_path('Ada')}/pause"))
    ok(school.tap("Ada"))
    assert pause(school, "Ada") == 60


def test_the_right_pictures_start_the_count_afresh(api):
    school = School(api)
    for _ in range(2):
        assert [refusal(school.tap("Ada", wrong=True)) for _ in range(4)] == [WRONG] * 4
        ok(school.tap("Ada"))


def test_tries_side_by_side_get_no_extra_turns(api):
    school = School(api)
    body = {"code": school.code, "pupil": school.record("Ada")["id"], "pictures": ["cat"] * 3}

    def attempt(_):
        return api.http.post("/api/v1/sessions/pupil", json=body).status_code

    with ThreadPoolExecutor(8) as pool:
        assert Counter(pool.map(attempt, range(24))) == {403: 5, 429: 19}


def test_new_pictures_void_the_old_ones_the_card_and_every_sign_in(api):
    school = School(api)
    old, card = school.record("Ada")["pictures"], school.card("Ada")
    devices = school.pupil("Ada"), Visitor(api, ok(by_card(api, card))["token"])
    classmate = school.pupil("Ben")
    ok(school.owner.post(f"{school.pupil_path('Ada')}/pictures"))
    assert not any(map(is_signed_in, devices))
    assert refusal(by_card(api, card)) == (403, "wrong_code")
    assert refusal(school.tap("Ada", pictures=old)) == WRONG
    assert is_signed_in(classmate)
    ok(school.tap("Ada"))
    ok(by_card(api, school.card("Ada")))


def test_closing_sign_in_hides_the_names_and_signs_nobody_out(api):
    school = School(api)
    pupil = school.pupil("Ada")
    ok(school.owner.request("PATCH", school.path, json={"sign_in_open": False}))
    roll = api.stranger().get(f"/class-codes/{school.code}")
    for response in (roll, school.tap("Ben"), by_card(api, school.card("Ben"))):
        assert refusal(response) == (403, "sign_in_closed")
    assert is_signed_in(pupil)
    ok(school.owner.request("PATCH", school.path, json={"sign_in_open": True}))
    ok(school.tap("Ben"))


def test_a_new_code_ends_only_the_old_code(api):
    school = School(api)
    pupil, card = school.pupil("Ada"), school.card("Ada")
    code = ok(school.owner.post(f"{school.path}/code"))["code"]
    assert refusal(school.tap("Ada")) == (404, "not_found")
    ok(school.tap("Ada", code=code))
    ok(by_card(api, card))
    assert is_signed_in(pupil)


def test_a_sign_in_ends_with_the_school_day_unless_the_device_is_the_pupils_own(api):
    school = School(api, timezone="America/New_York,-04:00")  # Where it is 08:00.
    shared, own = school.pupil("Ada"), school.pupil("Ben", own_device=True)
    assert school.view()["timezone"] == "America/New_York"
    assert ok(shared.get("/me/class"))["seconds_left"] == 10 * 3600
    api.clock.advance(timedelta(hours=9, minutes=59))
    view = shared.start()
    assert school.record("Ada")["signed_in"]
    api.clock.advance(timedelta(minutes=1))
    assert refusal(shared.move(view, word="crane")) == (401, "unauthorized")
    assert not school.record("Ada")["signed_in"]
    api.clock.advance(timedelta(days=100))
    assert ok(own.get("/me/class"))["seconds_left"] is None


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("02 17:00", "02 18:00"),
        ("02 17:01", "03 04:00"),
        ("02 23:59", "03 04:00"),
        ("02 03:30", "02 18:00"),
    ],
)
def test_homework_is_not_cut_short_and_nobody_is_still_in_next_morning(start, end):
    start, end = (datetime.fromisoformat(f"2026-07-{it}Z") for it in (start, end))
    assert end_of_sign_in(start, UTC) == end


def test_guessing_codes_is_throttled_but_not_for_the_classes_known_at_that_address(
    api, monkeypatch
):
    def move_to(address):
        monkeypatch.setattr(api.http._transport, "client", (address, 1))

    move_to("192.0.2.1")
    ours = School(api)
    elsewhere = School(api, owner=ours.owner)
    move_to("192.0.2.2")
    ours.view()

    def look_up(code):
        return api.stranger().get(f"/class-codes/{code}").status_code

    assert {look_up(f"A{it}") for it in range(CLASS_CODES_PER_ADDRESS)} == {404}
    assert [look_up(it) for it in ("AAAAAA", elsewhere.code, ours.code)] == [429, 429, 200]
    assert refusal(ours.tap("Ada", code=elsewhere.code)) == PAUSED
    ok(ours.tap("Ada"))
    api.clock.advance(timedelta(minutes=15))
    assert look_up(elsewhere.code) == 200


def test_two_hundred_get_in_from_one_address_on_an_invite_only_server(tmp_path):
    with Api(data_dir=tmp_path, invite_only=True) as api:
        with api.service.write() as work:
            invite, _ = create_invite(work, 1, timedelta(days=1), "")
        teacher = Visitor(api, ok(api.stranger().post("/players", invite=invite))["token"])
        ok(rename(teacher, "Teacher"))
        ok(set_password(teacher))
        school = School(api, [f"Pupil {it}" for it in range(200)], teacher)
        for it in school.made["pupils"]:
            asked = {"code": school.code, "pupil": it["id"], "pictures": it["pictures"]}
            ok(api.stranger().post("/sessions/pupil", **asked))
        assert len({tuple(it["pictures"]) for it in school.made["pupils"]}) == 200
        assert all(it["signed_in"] for it in school.view()["pupils"])
        assert api.stranger().post("/players", invite=school.code).status_code == 403
        ok(
            api.stranger().post(
                "/players", invite=ok(teacher.post(f"{school.path}/invite"))["invite"]
            )
        )
