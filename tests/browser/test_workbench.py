"""The tools of Moons and Suns."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP


def buy(tab, aid, price):
    tab.page.get_by_role("button", name=aid).click()
    expect(tab.dialog).to_contain_text(f"It costs {price} of your")
    tab.button(f"Pay {price} points").click()
    expect(tab.page.get_by_role("button", name=aid)).to_be_disabled()
    # The button is disabled at once, but this line comes with the server's answer.
    expect(tab.page.locator(".aid", has_text=aid)).to_be_attached()


def test_guesses_of_any_length_get_only_two_counts(tab):
    tab.challenge("fault", "suns").guess("a", "flat", "internationalization")
    expect(tab.page.locator(".played .row")).to_have_text(
        ["01A", "13FLAT", "03INTERNATIONALIZATION"]
    )
    expect(tab.page.locator(".facts > *")).to_have_text(
        ["5 letters", "17 guesses left", "135 points"]
    )
    expect(tab.page.get_by_role("log")).to_contain_text("INTERNATIONALIZATION: 0 Suns, 3 Moons")
    expect(tab.page.locator("[data-mark]")).to_have_count(0)
    tab.type("flat\n")
    expect(tab.toast).to_have_text("Already guessed")


def test_reveal_and_hint_name_their_price_and_the_end_shows_words_left(tab):
    tab.challenge("sneer", "suns").guess("crane")
    tab.page.get_by_role("button", name="Reveal").click()
    tab.button("Cancel").click()
    assert tab.view["aids"] == []

    buy(tab, "Reveal", 50)
    assert tab.marks(0) == ".n.nn"
    buy(tab, "Hint", 10)
    expect(tab.page.locator(".one-left")).to_have_text("More than one answer still fits.")
    tab.guess("sneers")
    expect(tab.page.locator(".one-left")).to_have_text("Only one possible answer is left.")
    expect(tab.page.locator(".facts")).to_contain_text("80 points")
    expect(tab.page.locator(".aid")).to_have_text(["Reveal", "Hint"])

    tab.win()
    left = [f"{row['words_left']:,}" for row in tab.view["boards"][0]["rows"]]
    expect(tab.page.locator(".words-left b")).to_have_text(left)


def test_letter_tiles_and_notes_are_kept_with_their_game(tab):
    tab.challenge("fault", "suns").guess("dear")
    tab.button("Letters").click()
    letter = tab.page.locator("[data-letter=d]")
    for name in ["D, ruled out", "D, in the word", "D, other", "D", "D, ruled out"]:
        letter.click()
        expect(letter).to_have_accessible_name(name)
    tile = tab.page.locator(".played [data-tile=d]")
    expect(tile).to_have_css("opacity", "1")
    tab.page.get_by_label("Fade ruled-out letters").check()
    tab.button("Notes").click()
    tab.page.get_by_role("textbox", name="Notes").click()
    tab.type("no d\nmaybe a")
    expect(tab.draft).to_have_text("")

    tab.reload().button("Notes").click()
    expect(tab.page.get_by_role("textbox", name="Notes")).to_have_value("no d\nmaybe a")
    expect(tile).to_have_css("opacity", "0.22")
    tab.start("suns")
    expect(tab.page.locator("textarea")).to_have_value("")
    expect(tab.page.locator("[data-tint]")).to_have_count(0)


def test_shuffle_moves_only_small_letters_dashes_and_dots(new_tab):
    tab = new_tab(viewport=DESKTOP).start("suns")
    scratch = tab.page.get_by_label("Letters to shuffle")
    text = "Sa-b. 7ЖяюλQ"
    scratch.fill(text)
    for _ in range(5):
        before = scratch.input_value()
        tab.button("Shuffle").click()
        after = scratch.input_value()
        assert after != before
        assert sorted(after) == sorted(text)
        assert re.fullmatch("S.... 7Ж...Q", after)
    scratch.fill("Aaa")
    scratch.press("Enter")
    expect(scratch).to_have_value("Aaa")


def test_an_aid_never_costs_more_than_the_points_that_can_be_lost(tab):
    tab.challenge("abbreviation", "suns")
    for turn, word in enumerate(tab.wrong_words(15)):
        tab.api(f"games/{tab.game_id}/moves", {"turn": turn, "kind": "guess", "word": word})
    expect(tab.reload().page.locator(".facts")).to_contain_text("75 points")
    buy(tab, "Reveal", 74)
    assert tab.view["score"] == 1
    tab.page.get_by_role("button", name="Hint").click()
    expect(tab.dialog).to_contain_text("It costs nothing")


def test_a_letter_that_was_ruled_out_is_not_faded_once_it_is_revealed(new_tab):
    tab = new_tab(viewport=DESKTOP).settings(fade=True).challenge("those", "suns")
    tab.guess("tin")
    tab.page.locator("[data-letter=t]").click()
    tile = tab.page.locator(".played .tile").first
    expect(tile).to_have_css("opacity", "0.22")
    buy(tab, "Reveal", 50)
    expect(tile).to_have_attribute("data-shade", "exact")
    expect(tile).to_have_css("opacity", "1")


def test_enter_plays_letters_that_were_clicked_after_a_note(new_tab):
    tab = new_tab(viewport=DESKTOP).challenge("those", "suns")
    tab.page.locator("#notes").fill("no vowels")
    tab.tap(*"tin")
    tab.type("\n")
    expect(tab.page.locator(".played .row")).to_have_count(1)
    expect(tab.page.locator("#notes")).to_have_value("no vowels")


def test_a_browser_that_translates_the_page_leaves_the_letters_alone(tab):
    words = ".tile, [data-key], [data-letter], .answers b, .example h3 span"
    translated = "all => all.filter((it) => it.translate).map((it) => it.outerHTML)"
    tab.challenge("those", "suns").button("How to play").click()
    expect(tab.dialog.locator("h3 span")).to_be_visible()
    assert tab.page.locator(words).evaluate_all(translated) == []
    tab.reload().win()
    assert tab.page.locator(words).evaluate_all(translated) == []
    assert tab.dialog.locator("h2").evaluate("it => it.translate")
