"""Several players in one browser, and one browser at several servers."""

from datetime import timedelta

from tests.features.players.people import (
    account,
    device,
    link,
    named,
    rename,
    set_password,
    sign_in,
    totals,
)
from tests.support.api import Api, Browser, ok, refusal


def newcomer(tablet, name):
    ok(tablet.post("/players"))
    ok(rename(tablet, name))
    return tablet.player


def name_of(page):
    return ok(page.get("/me"))["name"]


def waiting(page):
    return sorted(it["name"] for it in ok(page.get("/sessions"))["set_aside"])


def resume(page, player):
    return page.post("/sessions/resume", player=player)


def sign_out(page):
    ok(page.request("DELETE", "/me/devices/current"))


def test_a_whole_class_takes_turns_on_one_tablet(api):
    tablet = Browser(api)
    pupils = {f"Pupil {n}": newcomer(tablet, f"Pupil {n}") for n in range(2, 32)}
    for name, player in pupils.items():
        ok(resume(tablet, player))
        assert name_of(tablet) == name
    assert len(waiting(tablet)) == 29
    assert len(ok(tablet.get("/me/devices"))["devices"]) == 1
    assert len(tablet.cookies) == 1


def test_each_guest_who_was_not_merged_comes_back(api):
    tablet, guests = Browser(api), {}
    account(api)
    for name in ("First", "Second"):
        guests[name] = newcomer(tablet, name)
        tablet.win(tablet.start())
        ok(sign_in(tablet, merge=False))
        sign_out(tablet)
    assert waiting(tablet) == ["First", "Second"]
    for name, player in guests.items():
        ok(resume(tablet, player))
        assert (name_of(tablet), totals(tablet)) == (name, (1, 1, 1, 1))


def test_only_its_own_browser_brings_a_player_back_and_never_an_account(api):
    tablet, other = Browser(api), Browser(api)
    guest = newcomer(tablet, "Guest")
    account(api)
    owner = ok(sign_in(tablet, merge=False))["player"]
    ok(other.post("/players"))
    assert refusal(resume(other, guest)) == (404, "not_found")
    ok(resume(tablet, guest))
    assert waiting(tablet) == []
    assert refusal(resume(tablet, owner)) == (404, "not_found")


def test_a_password_set_elsewhere_keeps_the_next_person_out(api):
    tablet = Browser(api)
    owner = newcomer(tablet, "Owner")
    phone = device(api, link(api.stranger(), tablet))
    newcomer(tablet, "Sibling")
    ok(set_password(phone))
    assert waiting(tablet) == []
    assert refusal(resume(tablet, owner)) == (404, "not_found")
    ok(sign_in(tablet, merge=False))
    assert len(ok(phone.get("/me/devices"))["devices"]) == 2


def test_a_guest_who_has_done_nothing_is_set_aside_only_on_request(api):
    tablet = Browser(api)
    account(api)
    ok(tablet.post("/players"))
    first = ok(tablet.post("/players"))["player"]
    second = ok(tablet.post("/players", keep=True))["player"]
    ok(tablet.post("/sessions/resume", player=first, keep=True))
    ok(tablet.post("/players"))
    third = tablet.player
    ok(sign_in(tablet, keep=True))
    assert {it["id"] for it in ok(tablet.get("/sessions"))["set_aside"]} == {first, second, third}


def test_a_lost_answer_loses_nobody(api):
    tablet = Browser(api)
    first, _ = newcomer(tablet, "First"), newcomer(tablet, "Second")
    ok(resume(Browser(api, dict(tablet.cookies), tablet.player), first))
    assert name_of(tablet) == "Second"
    ok(resume(tablet, first))
    assert (name_of(tablet), waiting(tablet)) == ("First", ["Second"])


def test_a_set_aside_device_can_be_signed_out_and_is_not_doubled_by_a_code(api):
    tablet = Browser(api)
    newcomer(tablet, "First")
    phone = device(api, link(api.stranger(), tablet))
    ok(tablet.post("/players"))
    ok(link(tablet, phone))
    assert len(ok(phone.get("/me/devices"))["devices"]) == 2
    ok(tablet.post("/players"))
    assert waiting(tablet) == ["First"]
    ok(phone.request("DELETE", "/me/devices"))
    assert waiting(tablet) == []


def test_a_client_that_names_nobody_gets_its_guest_back_after_signing_out(api):
    tablet = Browser(api, player=None)
    newcomer(tablet, "Guest")
    account(api)
    ok(sign_in(tablet, merge=False))
    sign_out(tablet)
    ok(tablet.post("/players"))
    assert name_of(tablet) == "Guest"


def test_both_cookies_of_the_first_release_still_hold_their_players(api):
    cookies = {"lunisol": account(api).token, "lunisol_guest": named(api, "Guest").token}
    tablet = Browser(api, cookies, player=None)
    assert (name_of(tablet), waiting(tablet)) == ("Owner", ["Guest"])
    ok(resume(tablet, ok(tablet.get("/sessions"))["set_aside"][0]["id"]))
    assert name_of(tablet) == "Guest"


def test_two_servers_on_one_host_keep_their_own_players(tmp_path):
    with Api(data_dir=tmp_path / "a") as first, Api(data_dir=tmp_path / "b") as second:
        cookies = {"lunisol": named(first, "Old").token}
        here, there = Browser(first, cookies, player=None), Browser(second, cookies)
        second.http.cookies.update(cookies)
        nobody = {"known": False, "player": None, "ask": False}
        assert ok(second.http.get("/visitor")) == nobody
        newcomer(there, "There")
        assert name_of(here) == "Old"
        newcomer(here, "Here")
        assert (name_of(here), name_of(there)) == ("Here", "There")


def test_all_nodes_read_one_cookie_whatever_host_a_proxy_names(database):
    with Api(database=database) as first, Api(database=database) as second:
        page = Browser(first)
        newcomer(page, "Guest")
        page.api = second
        assert ok(page.request("GET", "/me", {"Host": "node-2:8002"}))["name"] == "Guest"


def test_the_cookie_is_renewed_once_a_day(api):
    page = Browser(api)
    ok(page.post("/players"))
    assert "set-cookie" not in page.get("/me").headers
    api.clock.advance(timedelta(days=1))
    assert f"Max-Age={400 * 86400}" in page.get("/me").headers["set-cookie"]
    assert "set-cookie" not in page.get("/me").headers
