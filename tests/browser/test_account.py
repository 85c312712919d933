"""Names, signing in, linking devices and invites."""

import json
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from lunisol.features.players.invites import create_invite
from tests.browser.axe import assert_accessible
from tests.browser.test_stats import play_daily
from tests.support.history import fill, token

NAME = "<img src=x> Owner"
PASSWORD = "correct horse"

invite_only = pytest.mark.parametrize("server_settings", [{"invite_only": True}])


def who(tab):
    return tab.page.locator(".identity h2")


def fill_in(tab, label, text):
    """Type into a field, and press Enter."""
    field = tab.page.get_by_label(label, exact=True).last
    field.fill(text)
    field.press("Enter")


def sign_in(tab):
    tab.button("Sign in").click()
    tab.dialog.get_by_label("Name").fill(NAME)
    fill_in(tab, "Password", PASSWORD)


def played(tab):
    return tab.api("me/stats")["played"]


def make_account(tab):
    tab.api("me", {"name": NAME}, "PATCH")
    tab.api("me/password", {"password": PASSWORD}, "PUT")
    return tab


def link_code(tab):
    return tab.api("me/link-code", {})["code"]


def devices(tab):
    return tab.page.locator(".list > li")


def invite_code(server):
    with server.service.write() as work:
        return create_invite(work, 1, timedelta(days=1), "")[0]


def founder(new_tab, server):
    """A named player on an invite-only server."""
    fill(server.service, games=1, players=1)
    tab = new_tab()
    tab.page.context.add_cookies([{"name": "lunisol", "value": token(0), "url": server.url}])
    return tab


def test_from_guest_to_account_to_gone(tab):
    play_daily(tab)
    fill_in(tab.open("account"), "Name", "...")
    expect(tab.page.get_by_role("alert")).to_contain_text("at least one letter")
    assert_accessible(tab.page)
    fill_in(tab, "Name", NAME)
    expect(who(tab)).to_have_text(NAME)
    expect(tab.page.locator("h1")).to_be_focused()

    tab.page.get_by_label("Show me on leaderboards").check()
    tab.button("Set a password").click()
    fill_in(tab, "New password", PASSWORD)
    expect(tab.button("Change password")).to_be_visible()
    with tab.page.expect_download() as download:
        tab.link("Download my data").click()
    exported = json.loads(download.value.path().read_bytes())
    assert exported["profile"] == {"name": NAME, "listed": True, "has_password": True}
    assert [game["status"] for game in exported["games"]] == ["won"]

    tab.button("Delete account").click()
    fill_in(tab, "Current password", "wrong")
    expect(tab.page.get_by_role("alert")).to_have_text("That is not your current password.")
    assert_accessible(tab.page)
    fill_in(tab, "Current password", PASSWORD)
    expect(who(tab)).to_have_text("Guest")
    assert played(tab) == 0


def test_a_shared_tablet_gives_its_guest_back_or_merges_them(new_tab):
    phone, tablet = make_account(new_tab()), new_tab()
    play_daily(tablet)

    sign_in(tablet.open("account"))
    expect(tablet.dialog).to_contain_text("1 game")
    assert_accessible(tablet.page)
    tablet.page.get_by_role("button", name="No, they are").click()
    expect(who(tablet)).to_have_text(NAME)
    assert played(tablet) == 0
    assert_accessible(tablet.page)

    tablet.page.get_by_role("button", name="This device").click()
    tablet.page.get_by_role("button", name="Continue as Guest").click()
    expect(who(tablet)).to_have_text("Guest")
    assert played(tablet) == 1

    sign_in(tablet)
    tablet.page.get_by_role("button", name="Yes, add them").click()
    expect(who(tablet)).to_have_text(NAME)
    assert played(phone) == 1

    tablet.button("Sign out everywhere").click()
    tablet.button("Sign out").click()
    expect(who(tablet)).to_have_text("Guest")
    assert played(tablet) == 0
    expect(phone.open("account").page.get_by_role("alert")).to_contain_text("no longer signed in")


def test_a_code_brings_the_games_to_a_new_device(new_tab):
    old, new = new_tab(), new_tab()
    play_daily(old)
    old.open("account").button("Link a device").click()
    code = old.page.locator(".link-code").inner_text()
    assert_accessible(old.page)

    assert_accessible(new.open(f"link/{code}").page)
    new.button("Link this device").click()
    expect(devices(new)).to_have_count(2)
    assert played(new) == 1
    expect(devices(old)).to_have_count(2)
    expect(old.dialog).to_have_count(0)

    new.open(f"link/{code}").button("Link this device").click()
    expect(new.page.get_by_role("alert")).to_have_text("This code is wrong, used or expired.")


def test_the_code_field_takes_a_pasted_link(new_tab):
    old, new = make_account(new_tab()), new_tab()
    fill_in(new.open("link"), "Code", f"{old.server.url}#/link/{link_code(old)}")
    expect(who(new)).to_have_text(NAME)


@invite_only
def test_an_invite_opens_the_door_once(tab):
    code = invite_code(tab.server)
    fill_in(tab.open(), "Invite code", "wrong")
    expect(tab.page.get_by_role("alert")).to_contain_text("This invite is wrong")
    assert_accessible(tab.page)

    tab.open(f"invite/{code}").button("Start playing").click()
    first_game = tab.game_id
    assert tab.open(f"invite/{code}").game_id == first_game


@invite_only
@pytest.mark.parametrize("written", ["{code}", " {url}#/invite/{code}?next=games "])
def test_the_invite_field_takes_small_letters_or_a_pasted_link(tab, written):
    typed = written.format(url=tab.server.url, code=invite_code(tab.server).lower())
    fill_in(tab.open("daily/suns"), "Invite code", typed)
    expect(tab.page.locator(".guess-list")).to_be_attached()


@invite_only
@pytest.mark.parametrize("written", ["{capitals}", "{url}#/join/{code}"])
def test_a_leagues_invite_in_the_invite_field_leads_to_the_league(new_tab, server, written):
    code = founder(new_tab, server).api("leagues", {"title": "Family"})["invite"]
    tab = new_tab().open()
    fill_in(tab, "Invite code", written.format(url=server.url, code=code, capitals=code.upper()))
    expect(tab.page.get_by_role("heading", name="Family")).to_be_visible()
    expect(tab.button("Join the league")).to_be_visible()


@invite_only
def test_entering_a_code_on_an_invite_goes_on_to_where_the_invite_led(new_tab, server):
    old, new = founder(new_tab, server), new_tab()
    new.open("archive?month=2026-06").link("Enter a code").click()
    fill_in(new, "Code", link_code(old))
    expect(new.button("10 June 2026")).to_be_visible()
    assert new.api("me")["name"] == old.api("me")["name"]


def test_a_second_tap_on_link_this_device_cannot_merge(new_tab):
    phone, tablet = make_account(new_tab()), new_tab()
    play_daily(tablet)
    tablet.open(f"link/{link_code(phone)}").page.clock.install(time=0)
    tablet.page.clock.pause_at(60)
    sent = tablet.sent("POST", "sessions/link")
    tablet.double_tap(tablet.button("Link this device"))
    yes = tablet.page.get_by_role("button", name="Yes, add them")
    expect(yes).to_contain_text("The guest’s other devices are signed out.")
    yes.click(force=True)
    expect(yes).to_be_visible()
    assert (len(sent), played(phone)) == (1, 0)
    tablet.page.clock.resume()
    tablet.double_tap(yes)
    expect(who(tablet)).to_have_text(NAME)
    assert (len(sent), played(phone)) == (2, 1)


def test_deleting_waits_out_a_double_tap_and_leads_back_to_a_new_game(tab):
    first_game = tab.start().game_id
    tab.page.evaluate("location.hash = '#/account'")
    expect(who(tab)).to_be_visible()
    tab.page.clock.install(time=0)
    tab.page.clock.pause_at(60)
    sent = tab.sent("POST", "me/delete")
    tab.double_tap(tab.button("Delete account"))
    tab.button("Delete for good").click(force=True)
    assert sent == []
    tab.page.clock.resume()
    tab.button("Delete for good").click()
    expect(tab.toast).to_have_text("The account is deleted")
    tab.link("Back to the game").click()
    assert tab.game_id != first_game
    assert first_game not in tab.page.evaluate("JSON.stringify(localStorage)")
    assert len(sent) == 1


def test_a_double_tap_signs_out_one_device_and_a_stale_list_catches_up(new_tab):
    tab = make_account(new_tab())
    for _ in range(3):
        new_tab().api("sessions", {"name": NAME, "password": PASSWORD})
    stale = tab.another().open("account")
    tab.open("account").page.clock.install(time=0)
    tab.page.clock.pause_at(60)
    tab.double_tap(devices(tab).nth(1).get_by_role("button"))
    expect(devices(tab)).to_have_count(3)
    tab.page.clock.resume()
    assert len(tab.api("me/devices")["devices"]) == 3

    devices(stale).nth(1).get_by_role("button").click()
    expect(devices(stale)).to_have_count(3)
    expect(stale.page.get_by_role("alert")).to_have_count(0)
    assert len(tab.api("me/devices")["devices"]) == 3


def test_a_switch_that_could_not_be_saved_goes_back_and_says_why(tab):
    make_account(tab).open("account").page.route("**/api/v1/me", lambda route: route.abort())
    listed = tab.page.get_by_label("Show me on leaderboards")
    listed.click()
    expect(tab.page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(listed).not_to_be_checked()


def test_a_double_tap_makes_one_code_and_an_expired_one_is_renewed(tab):
    tab.open("account").page.clock.install()
    sent = tab.sent("POST", "me/link-code")
    tab.double_tap(tab.button("Link a device"))
    code = tab.page.locator(".link-code")
    first = code.inner_text()
    assert len(sent) == 1
    tab.page.clock.fast_forward("10:01")
    expect(tab.dialog).to_contain_text("The code has expired.")
    tab.button("Make a new code").click()
    expect(code).not_to_have_text(first)
    expect(tab.dialog).to_contain_text("10 more minutes")


def test_too_many_wrong_passwords_say_how_long_to_wait(tab):
    refusal = {"code": "rate_limited", "retry_after": 61}
    tab.page.route("**/sessions", lambda route: route.fulfill(status=429, json=refusal))
    sign_in(tab.open("account"))
    expect(tab.page.get_by_role("alert")).to_have_text("Too many tries. Wait 2 minutes.")


def test_a_password_set_in_another_tab_is_noticed_after_a_refusal(tab):
    tab.api("me", {"name": NAME}, "PATCH")
    tab.open("account").button("Set a password").click()
    make_account(tab)
    fill_in(tab, "New password", "another horse")
    expect(tab.page.get_by_role("alert")).to_be_visible()
    tab.button("Close").click()
    expect(tab.button("Change password")).to_be_focused()
