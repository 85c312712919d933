"""Pages that have gone stale, devices that change hands, and servers that move."""

import os
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.chromium import SMALL_PHONE, launch
from tests.browser.tab import Tab
from tests.browser.test_account import (
    NAME,
    PASSWORD,
    fill_in,
    founder,
    invite_code,
    invite_only,
    link_code,
    make_account,
    played,
    sign_in,
    who,
)
from tests.browser.test_stats import play_daily
from tests.support.live import LiveServer

WIDEST_NAME = "W" * 24


def alert(tab):
    return tab.page.get_by_role("alert")


def choose(tab, words):
    tab.page.locator(".choice", has=tab.page.locator("b", has_text=words)).click()


def named(tab, name):
    tab.api("me", {"name": name}, "PATCH")
    return tab


def overflowing(tab):
    return tab.page.evaluate("""() => [...document.querySelectorAll("main *, dialog *")]
        .filter((it) => it.getBoundingClientRect().right > innerWidth
            || (it.matches(".choice, .guest") && it.scrollWidth > it.clientWidth))
        .map((it) => it.outerHTML)""")


def test_deleting_after_a_sign_out_elsewhere_erases_nobody(new_tab):
    phone, tablet = make_account(new_tab()), new_tab()
    play_daily(tablet)
    sign_in(tablet.open("account"))
    choose(tablet, "No, they are")
    expect(who(tablet)).to_have_text(NAME)
    tablet.button("Delete account").click()
    phone.api("me/devices", method="DELETE")

    fill_in(tablet, "Current password", PASSWORD)
    expect(tablet.page.locator("h1")).to_have_text("You were signed out")
    expect(alert(tablet.reload())).to_contain_text("Your games are safe")
    assert_accessible(tablet.page)
    sign_in(tablet)
    expect(who(tablet)).to_have_text(NAME)
    tablet.link("Not you?").click()
    choose(tablet, "Continue as Guest")
    expect(who(tablet)).to_have_text("Guest")
    assert played(tablet) == 1


def test_no_action_of_a_stale_tab_reaches_whoever_has_the_device(tab):
    def rename(stale):
        stale.button("Change name").click()
        fill_in(stale, "Name", "Renamed")

    actions = [
        rename,
        lambda stale: stale.page.get_by_label("Show me on leaderboards").click(),
        lambda stale: stale.button("Link a device").click(),
        lambda stale: stale.link("Download my data").click(),
        lambda stale: stale.page.get_by_role("button", name="This device").click(),
    ]
    make_account(tab).open("account")
    tabs, downloads = [tab.another().open("account") for _ in actions], []
    tab.link("Not you?").click()
    choose(tab, "Start as a new guest")
    fill_in(tab, "Name", "Sibling")
    expect(who(tab)).to_have_text("Sibling")

    for stale, act in zip(tabs, actions, strict=True):
        stale.page.on("download", lambda download: downloads.append(download))
        act(stale)
        expect(stale.page.locator("h1")).to_have_text("Who is playing?")
        expect(alert(stale)).to_contain_text("Sibling")
    assert tab.api("me") == {"name": "Sibling", "listed": False, "has_password": False}
    assert downloads == []
    choose(tabs[0], "Sibling")
    expect(who(tabs[0])).to_have_text("Sibling")


def test_a_deleted_player_is_told_in_mid_game_and_carries_on(new_tab):
    tab, phone = new_tab().start(), new_tab()
    deleted_game = tab.game_id
    phone.api("sessions/link", {"code": link_code(tab)})
    phone.api("me/delete", {})
    guests = tab.sent("POST", "players")
    tab.type("crane\n")
    expect(alert(tab)).to_contain_text("no longer exists")
    assert guests == []
    tab.double_tap(tab.page.locator(".choice"))
    assert tab.game_id != deleted_game
    assert len(guests) == 1


def test_a_second_tap_on_not_you_chooses_nobody(tab):
    make_account(tab).open("account").page.clock.install(time=0)
    tab.page.clock.pause_at(60)
    guests = tab.sent("POST", "players")
    tab.link("Not you?").click()
    tab.page.locator(".choice").last.click(force=True)
    tab.page.clock.resume()
    choose(tab, NAME)
    expect(who(tab)).to_have_text(NAME)
    assert guests == []


def test_the_command_under_a_link_on_loopback_stays_on_one_line(new_tab):
    tab = named(new_tab(viewport=SMALL_PHONE), "Owner")
    tab.open(f"league/{tab.api('leagues', {'title': 'Family'})['id']}/members")
    command = tab.page.get_by_text("lunisol serve --host 0.0.0.0", exact=True)
    lines = """(it) => {
        const text = new Range();
        text.selectNodeContents(it);
        return [text.getClientRects().length, it.scrollWidth - it.clientWidth];
    }"""
    assert command.evaluate(lines) == [1, 0]


def test_a_browser_that_the_first_release_left_signed_out_is_told(tab):
    tab.page.context.add_cookies([{"name": "lunisol", "value": "dead", "url": tab.server.url}])
    tab.page.goto(f"{tab.server.url}healthz")
    tab.page.evaluate("""localStorage["lunisol:1:/words/:visitor"] = '{"seen":true}'""")
    tab.page.goto(tab.server.url)
    expect(alert(tab)).to_contain_text("no longer signed in")


def test_not_you_is_wherever_a_name_is_used_and_loses_nobody(new_tab):
    owner, tablet = named(new_tab(), "Owner"), named(new_tab(viewport=SMALL_PHONE), WIDEST_NAME)
    invite = owner.api("leagues", {"title": "Family"})["invite"]
    word = {"variant": "classic", "language": "en", "word": "crane"}
    challenge = f"challenge/{owner.api('challenges', word)['id']}"
    for route in (challenge, "leagues", "leaderboard", "new-challenge", f"join/{invite}"):
        expect(tablet.open(route).page.locator(".not-you")).to_contain_text(WIDEST_NAME)
    tablet.link("Not you?").click()
    expect(tablet.page.locator(".people")).to_contain_text("will be set aside on this device")
    assert overflowing(tablet) == []
    choose(tablet, "Start as a new guest")
    fill_in(tablet, "Your name", "Sibling")
    expect(tablet.page.locator("h1")).to_have_text("Family")

    tablet.open(challenge).link("Not you?").click()
    choose(tablet, WIDEST_NAME)
    expect(tablet.toast).to_contain_text(WIDEST_NAME)
    assert tablet.api("leagues")["leagues"] == []
    tablet.type("c")
    expect(tablet.toast).to_be_hidden()


@invite_only
def test_a_newcomer_needs_an_invite_to_take_a_device_over(new_tab, server):
    tab = founder(new_tab, server).open("account")
    name = who(tab).inner_text()
    tab.link("Not you?").click()
    choose(tab, "Start as a new guest")
    fill_in(tab, "Invite code", invite_code(server))
    expect(who(tab)).to_have_text("Guest")
    tab.link("Not you?").click()
    choose(tab, name)
    expect(who(tab)).to_have_text(name)


def test_the_longest_names_fit_the_question_about_merging(new_tab):
    phone, tablet = named(new_tab(), "M" * 24), named(new_tab(viewport=SMALL_PHONE), WIDEST_NAME)
    tablet.open(f"link/{link_code(phone)}").button("Link this device").click()
    expect(tablet.dialog).to_contain_text(WIDEST_NAME)
    assert overflowing(tablet) == []


@pytest.mark.parametrize("base_path", [""])
def test_a_server_that_moves_under_a_path_keeps_its_players_and_lets_them_out(tab, tmp_path):
    make_account(tab).open("account")
    with LiveServer(tmp_path, "/words") as moved:
        tab = Tab(tab.page.context.new_page(), moved, tab.faults).open("account")
        expect(who(tab)).to_have_text(NAME)
        tab.page.get_by_role("button", name="This device").click()
        expect(who(tab)).to_have_text("Guest")
        sign_in(tab.reload())
        expect(who(tab)).to_have_text(NAME)
        expect(who(tab.reload())).to_have_text(NAME)
        tab.page.close()


@pytest.mark.parametrize(("zone", "offset"), [("", 0), ("GMT+3", 180)])
def test_a_browser_whose_zone_has_no_name_plays_by_its_offset(browser, server, zone, offset):
    server.clock.set(datetime(2026, 7, 11, 0, 10, tzinfo=UTC) - timedelta(minutes=offset))
    chromium = launch(browser.browser_type, env=os.environ | {"TZ": zone})
    tab = Tab(chromium.new_page(), server).open()
    assert -tab.page.evaluate("new Date().getTimezoneOffset()") == offset
    assert tab.view["date"] == "2026-07-11"
    chromium.close()
    assert tab.faults == []


@pytest.mark.parametrize(
    ("server_settings", "date"), [({}, "2026-07-11"), ({"timezone": "UTC"}, "2026-07-10")]
)
def test_half_an_hour_counts_unless_the_operator_fixes_the_zone(new_tab, server, date):
    server.clock.set(datetime(2026, 7, 10, 18, 40, tzinfo=UTC))
    assert new_tab(timezone_id="GMT+05:30").open().view["date"] == date
