"""Back closes a dialog, and a dialog leaves no entry in the history behind it."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_stats import FIGURES


def back(tab):
    tab.page.evaluate("history.back()")


def trail(tab):
    """The routes that Back leads through, once no dialog's entry is left on top."""
    tab.page.wait_for_function("() => history.state === null")
    return tab.page.evaluate("""() => navigation.entries()
      .slice(0, navigation.currentEntry.index + 1).map(({url}) => new URL(url).hash.slice(2))""")


def open_dialog(tab, name):
    tab.page.locator(f"#open-{name}").click()
    expect(tab.dialog).to_be_visible()


def test_however_a_dialog_is_closed_the_game_and_the_history_are_as_before(tab):
    page = tab.open("daily").page
    tab.type("cra")
    ways = (
        lambda: back(tab),
        lambda: page.keyboard.press("Escape"),
        lambda: tab.button("Close").click(),
        tab.reload,
    )
    for close in ways:
        open_dialog(tab, "help")
        close()
        expect(tab.dialog).to_have_count(0)
        assert trail(tab) == ["daily"]
        expect(tab.draft).to_have_text("CRA")


def test_a_link_in_a_dialog_takes_the_dialogs_place(tab):
    tab.open("daily")
    for _ in range(2):  # The second time, the link is to the screen that is shown.
        open_dialog(tab, "menu")
        tab.link("Statistics").click()
        expect(tab.page.locator("h1")).to_have_text("Statistics")
        expect(tab.dialog).to_have_count(0)
        assert trail(tab) == ["daily", "stats"]
    back(tab)
    expect(tab.draft).to_be_visible()
    tab.page.go_forward()
    expect(tab.page.locator("h1")).to_have_text("Statistics")


def test_a_new_game_takes_the_endings_place(tab):
    tab.open("daily").win()
    tab.dialog.get_by_role("button", name="New game").click()
    expect(tab.page.locator(".brand small")).to_contain_text("Practice")
    assert trail(tab) == ["daily", f"game/{tab.game_id}"]


def test_back_answers_no_to_a_question_and_keeps_the_dialog_under_it(tab):
    tab.api("me/stats/import", FIGURES)
    tab.open("stats").button("Correct").click()
    sent = tab.sent("PUT", "me/stats/import")
    tab.button("Save").click()
    for left in 2, 1:
        expect(tab.page.locator("dialog[open]")).to_have_count(left)
        back(tab)
    expect(tab.dialog).to_have_count(0)
    assert (trail(tab), sent) == (["stats"], [])


@pytest.mark.parametrize("close", [back, lambda tab: tab.page.keyboard.press("Escape")])
def test_an_address_that_settings_changed_outlasts_the_dialog(tab, close):
    tab.start()
    open_dialog(tab, "settings")
    tab.dialog.get_by_label("Words", exact=True).select_option("de")
    expect(tab.page.locator(".brand small")).to_contain_text("Deutsch")
    close(tab)
    expect(tab.dialog).to_have_count(0)
    assert trail(tab) == ["daily/classic"]


def test_forward_opens_a_closed_dialog_again(tab):
    open_dialog(tab.open("daily"), "help")
    back(tab)
    expect(tab.dialog).to_have_count(0)
    tab.page.evaluate("history.forward()")
    expect(tab.dialog).to_contain_text("How to play")
    tab.button("Close").click()
    assert trail(tab) == ["daily"]
