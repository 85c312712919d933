"""Axe on every screen, and what axe cannot see."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible, axe_findings
from tests.browser.chromium import DESKTOP, SMALL_PHONE


def test_the_check_finds_a_faint_letter_in_one_theme(tab):
    tab.open().page.evaluate("""() => document.styleSheets[0].insertRule(
        "[data-theme=dark]:not([data-contrast]) [data-key=q] { color: #556 !important }")""")
    assert [finding.split(":")[0] for finding in axe_findings(tab.page)] == ["dark color-contrast"]


def test_classic_and_its_dialogs(new_tab):
    tab = new_tab(viewport=SMALL_PHONE).challenge("those", clue="Not these")
    tab.guess("crane", "stone")
    tab.type("th\n")
    assert_accessible(tab.page)
    for name in ["Menu", "How to play", "Settings", "Give up"]:
        tab.button(name).click()
        expect(tab.dialog).to_be_visible()
        assert_accessible(tab.page)
        tab.page.keyboard.press("Escape")
    tab.type("ose\n")
    expect(tab.dialog).to_be_visible()
    assert_accessible(tab.page)


def test_the_workbench(new_tab):
    tab = new_tab(viewport=SMALL_PHONE).open("daily/suns")
    assert_accessible(tab.page)
    tab.challenge("fault", "suns").guess("dear", "flat")
    tab.button("Letters").click()
    for clicks, letter in enumerate("dea", start=1):
        tab.page.locator(f"[data-letter={letter}]").click(click_count=clicks)
    assert_accessible(tab.page)
    tab.page.set_viewport_size(DESKTOP)
    assert_accessible(tab.page)
    tab.win()
    tab.page.keyboard.press("Escape")
    assert_accessible(tab.page)


@pytest.mark.parametrize("variant", ["multi", "adversary"])
def test_the_other_games(tab, variant):
    tab.start(variant, length=3).guess("sea")
    assert_accessible(tab.page)
    tab.button("Give up").click()
    tab.dialog.get_by_role("button", name="Give up").click()
    expect(tab.page.locator(".ending")).to_be_visible()
    assert_accessible(tab.page)


def test_the_pages(tab):
    tab.open().win()
    for route in ["games", "practice/multi", "archive", "nowhere"]:
        assert_accessible(tab.open(route).page)
    tab.open().page.set_viewport_size({"width": 568, "height": 260})
    assert_accessible(tab.page)


def tab_to(tab, control):
    for _ in range(60):
        if control.evaluate("control => control === document.activeElement"):
            return
        tab.page.keyboard.press("Tab")
    pytest.fail("Tab never reaches it")


def test_a_whole_game_by_keyboard_alone_with_each_row_announced(tab):
    keyboard, log = tab.page.keyboard, tab.page.get_by_role("log")
    tab.challenge("those").type("ston")
    tab_to(tab, tab.page.locator("[data-key=e]"))
    keyboard.press("Enter")
    expect(tab.draft).to_have_accessible_name("Row 1, STONE")
    assert tab.view["turn"] == 0

    tab_to(tab, tab.button("Enter"))
    keyboard.press("Space")
    said = "STONE: S elsewhere, T elsewhere, O correct, N absent, E correct"
    expect(log).to_have_text(f"{said}. 5 guesses left.")
    expect(tab.page.get_by_role("img", name=f"Row 1, {said}")).to_be_visible()
    expect(tab.button("S, elsewhere")).to_be_visible()

    tab.win()
    expect(log).to_contain_text("S correct, E correct. Solved.")
    tab_to(tab, tab.dialog.get_by_role("button", name="New game"))
    keyboard.press("Enter")
    expect(tab.page.get_by_role("textbox", name="Your guess")).to_be_focused()
    expect(tab.page.locator("[data-mark]")).to_have_count(0)


def test_a_dialog_takes_focus_keeps_it_and_gives_it_back(tab):
    keyboard = tab.page.keyboard
    tab.open().type("crane")
    for name in ["Menu", "How to play", "Settings"]:
        tab.button(name).focus()
        keyboard.press("Enter")
        expect(tab.button("Close")).to_be_focused()
        for key in ["Shift+Tab", *["Tab"] * 11, "Backspace"]:
            keyboard.press(key)
            assert tab.page.evaluate("Boolean(document.activeElement.closest('dialog'))")
        keyboard.press("Escape")
        expect(tab.button(name)).to_be_focused()
    expect(tab.draft).to_have_text("CRANE")
    assert tab.view["turn"] == 0


def test_marks_differ_in_shape_on_tiles_and_keys(tab):
    tab.challenge("those").guess("stone")
    expect(tab.page.locator("[data-key][data-mark]")).to_have_count(5)
    shapes = "all => all.map(it => `${it.dataset.mark}/${getComputedStyle(it).borderRadius}`)"
    for kind in ["data-tile", "data-key"]:
        seen = set(tab.page.locator(f"[{kind}][data-mark]").evaluate_all(shapes))
        assert len(seen) == len({each.split("/")[1] for each in seen}) == 3
