"""What the screens say of a day that still counts, and of one that has closed."""

from datetime import timedelta

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.test_stats import play_daily


def test_the_archive_says_of_each_day_whether_it_counts(tab):
    tab.server.clock.advance(timedelta(days=3))
    play_daily(tab, mode="archive", date="2026-07-02")
    play_daily(tab)
    tab.page.clock.install()
    page = tab.open("archive").page
    for name in "2 July 2026, Solved too late to count", "3 July 2026", "5 July 2026, Solved":
        expect(tab.button(name)).to_be_visible()
    expect(tab.button("4 July 2026, Still counts")).to_be_visible()
    expect(page.get_by_text("4 July still counts until Sunday 13:00.")).to_be_visible()
    assert_accessible(page)

    tab.server.clock.advance(timedelta(hours=1))
    page.clock.fast_forward("01:00:00")
    expect(tab.button("4 July 2026")).to_be_visible()
    expect(page.get_by_text("still counts until")).to_have_count(0)


def test_the_results_of_a_late_win_say_that_it_did_not_count(tab, new_tab):
    play_daily(new_tab(), "resign")
    tab.server.clock.advance(timedelta(days=3))
    page = tab.open(f"results/{play_daily(tab, mode='archive', date='2026-07-02')}").page
    expect(page.get_by_text("so your result did not count")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text("ahead of")
    expect(page.locator(".tally .yours")).to_have_count(0)


def test_a_daily_that_was_only_opened_keeps_its_date_with_another_difficulty(tab):
    opened = tab.open().game_id
    tab.open("games").server.clock.advance(timedelta(days=1))
    tab.open("archive").page.get_by_role("button", name="2 July 2026").first.click()
    expect(tab.draft).to_be_visible()
    tab.button("Settings").click()
    tab.dialog.get_by_label("Hard").check()
    expect(tab.page.locator(".brand small")).to_contain_text("Hard")
    assert (tab.game_id, tab.view["date"]) == (opened, "2026-07-02")


def test_the_leaderboard_catches_up_on_a_return_to_its_tab(tab, new_tab):
    expect(tab.open("leaderboard").page.locator(".nothing")).to_be_visible()
    other = new_tab()
    other.api("me", {"name": "Ada", "listed": True}, "PATCH")
    play_daily(other)
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(tab.page.locator(".scores tbody th")).to_have_text(["Ada"])
