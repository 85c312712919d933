"""Each account action, from a page that has gone stale in each way, is refused and does nothing."""

from datetime import timedelta

import pytest

from lunisol.app.jobs import run_due_jobs
from lunisol.db.schema import metadata
from tests.features.players.people import (
    PASSWORD,
    account,
    device,
    link,
    rename,
    set_password,
    sign_in,
)
from tests.support.api import Browser, ok, refusal

ACTIONS = [
    ("POST", "/me/delete", {}),
    ("POST", "/me/delete", {"password": PASSWORD}),
    ("DELETE", "/me/devices/current", None),
    ("DELETE", "/me/devices", None),
    ("PATCH", "/me", {"name": "Renamed"}),
    ("PATCH", "/me", {"listed": True}),
    ("PUT", "/me/password", {"password": "another horse", "old_password": PASSWORD}),
    ("POST", "/me/link-code", {}),
    ("GET", "/me/export", None),
    ("GET", "/me/stats", None),
    ("GET", "/leaderboard", None),
    ("POST", "/leagues", {"title": "Family"}),
    ("POST", "/games", {"variant": "classic", "language": "en", "mode": "practice"}),
    ("POST", "/games/any/moves", {"turn": 0, "kind": "resign"}),
]
DOWNLOADS = ["/me/export", "/leagues/any/standings.csv", "/leagues/any/results.csv"]


def with_password(page):
    ok(rename(page, "Owner"))
    ok(set_password(page))


def signed_out_everywhere(api, page):
    with_password(page)
    ok(device(api, sign_in(api.stranger())).request("DELETE", "/me/devices"))


def password_changed_elsewhere(api, page):
    with_password(page)
    ok(set_password(device(api, sign_in(api.stranger())), "a new one", old_password=PASSWORD))


def guest_signed_out_elsewhere(api, page):
    ok(device(api, link(api.stranger(), page)).request("DELETE", "/me/devices"))


def signed_out_in_another_tab(_, page):
    with_password(page)
    ok(page.tab().request("DELETE", "/me/devices/current"))


def cookie_cleared(_, page):
    page.cookies.clear()


def deleted_elsewhere(api, page):
    ok(device(api, link(api.stranger(), page)).post("/me/delete"))


def merged_elsewhere(api, page):
    ok(rename(page, "Guest"))
    ok(link(device(api, link(api.stranger(), page)), account(api), merge=True))


def purged(api, _):
    api.clock.advance(timedelta(days=91))
    list(run_due_jobs(api.service))


def another_signed_in(api, page):
    with_password(page)
    account(api, "Sibling")
    ok(sign_in(page.tab(), "Sibling"))


def handed_over(_, page):
    ok(rename(page, "Guest"))
    ok(page.tab().post("/players"))


def merged_in_another_tab(api, page):
    ok(rename(page, "Guest"))
    account(api)
    ok(sign_in(page.tab(), merge=True))


def set_aside_guest_came_back(api, page):
    guest = page.player
    ok(rename(page, "Guest"))
    account(api)
    ok(sign_in(page, merge=False))
    other = page.tab()
    ok(other.request("DELETE", "/me/devices/current"))
    ok(other.post("/sessions/resume", player=guest))


SIGNED_OUT, SOMEONE_ELSE = (401, "unauthorized"), (409, "wrong_player")
WAYS = {
    signed_out_everywhere: (SIGNED_OUT, "account"),
    password_changed_elsewhere: (SIGNED_OUT, "account"),
    guest_signed_out_elsewhere: (SIGNED_OUT, "guest"),
    signed_out_in_another_tab: (SIGNED_OUT, "account"),
    cookie_cleared: (SIGNED_OUT, "guest"),
    deleted_elsewhere: (SIGNED_OUT, "gone"),
    merged_elsewhere: (SIGNED_OUT, "gone"),
    purged: (SIGNED_OUT, "gone"),
    another_signed_in: (SOMEONE_ELSE, "account"),
    handed_over: (SOMEONE_ELSE, None),
    merged_in_another_tab: (SOMEONE_ELSE, "gone"),
    set_aside_guest_came_back: (SOMEONE_ELSE, "account"),
}


def everything(api):
    tables = [it for it in metadata.sorted_tables if it.name != "job_schedule"]
    with api.service.read() as work:
        return {it.name: set(work.db.execute(it.select())) for it in tables}


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
@pytest.mark.parametrize("go_stale", WAYS)
def test_a_stale_page_is_refused_and_told_why(api, go_stale):
    refused, missing = WAYS[go_stale]
    page = Browser(api)
    ok(page.post("/players"))
    go_stale(api, page)
    before = everything(api), dict(page.cookies)

    for method, path, body in ACTIONS:
        assert refusal(page.request(method, path, json=body)) == refused, (method, path)
    a_link = Browser(api, page.cookies, player=None)
    for path in DOWNLOADS:
        assert refusal(a_link.get(path, player=page.player)) == refused, path
    if refused == SOMEONE_ELSE:
        assert refusal(page.post("/players")) == refused
        assert refusal(page.post("/sessions/resume", player=page.player)) == refused
        assert refusal(page.post("/sessions/link", code="AAAAA-AAAAA")) == refused
    assert ok(page.get("/sessions"))["missing"] == missing
    assert (everything(api), page.cookies) == before


def test_a_client_that_names_nobody_acts_for_whoever_has_the_cookie(api):
    page = Browser(api)
    ok(page.post("/players"))
    another_signed_in(api, page)
    assert ok(Browser(api, page.cookies, player=None).get("/me"))["name"] == "Sibling"
