"""Names, signing in, linking devices and invites."""

import json
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from lunisol.features.players.invites import create_invite
from tests.browser.axe import assert_accessible
from tests.browser.test_stats import play_daily

NAME = "<img src=x> Owner"
PASSWORD = "correct horse"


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


def test_from_guest_to_account_to_gone(tab):
    play_daily(tab)
    fill_in(tab.open("account"), "Name", "...")
    expect(tab.page.get_by_role("alert")).to_contain_text("at least one letter")
    assert_accessible(tab.page)
    fill_in(tab, "Name", NAME)
    expect(who(tab)).to_have_text(NAME)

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
    phone, tablet = new_tab(), new_tab()
    phone.api("me", {"name": NAME}, "PATCH")
    phone.api("me/password", {"password": PASSWORD}, "PUT")
    play_daily(tablet)

    sign_in(tablet.open("account"))
    expect(tablet.dialog).to_contain_text("1 game")
    assert_accessible(tablet.page)
    tablet.page.get_by_role("button", name="No, they are").click()
    expect(who(tablet)).to_have_text(NAME)
    assert played(tablet) == 0
    assert_accessible(tablet.page)

    tablet.page.get_by_role("button", name="This device").click()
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
    expect(who(phone.open("account"))).to_have_text("Guest")


def test_a_code_brings_the_games_to_a_new_device(new_tab):
    old, new = new_tab(), new_tab()
    play_daily(old)
    old.open("account").button("Link a device").click()
    code = old.page.locator(".link-code").inner_text()
    assert_accessible(old.page)

    assert_accessible(new.open(f"link/{code}").page)
    new.button("Link this device").click()
    expect(new.page.locator(".list > li")).to_have_count(2)
    assert played(new) == 1
    expect(old.page.locator(".list > li")).to_have_count(2)
    expect(old.dialog).to_have_count(0)

    new.open(f"link/{code}").button("Link this device").click()
    expect(new.page.get_by_role("alert")).to_have_text("This code is wrong, used or expired.")


@pytest.mark.parametrize("server_settings", [{"invite_only": True}])
def test_an_invite_opens_the_door_once(tab):
    with tab.server.service.write() as work:
        code, _ = create_invite(work, 1, timedelta(days=1), "")
    fill_in(tab.open(), "Invite code", "wrong")
    expect(tab.page.get_by_role("alert")).to_contain_text("This invite is wrong")
    assert_accessible(tab.page)

    tab.open(f"invite/{code}").button("Start playing").click()
    first_game = tab.game_id
    assert tab.open(f"invite/{code}").game_id == first_game
