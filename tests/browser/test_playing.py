"""Whole games, from the first key to the ending."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import at_root_too

TITLES = {
    ("en", "won"): "You found it!",
    ("en", "lost"): "Not this time",
    ("bg", "won"): "Познахте!",
    ("bg", "lost"): "Не и този път",
}


@at_root_too
@pytest.mark.parametrize("language", ["en", "bg"])
@pytest.mark.parametrize("variant", ["classic", "suns"])
def test_winning_todays_game_and_losing_the_next(new_tab, variant, language):
    tab = new_tab(locale=language).open(f"daily/{variant}")
    [secret] = tab.secrets
    tab.guess(*tab.wrong_words(2))
    tab.tap(*secret, "Enter")
    expect(tab.dialog.get_by_role("heading")).to_have_text(TITLES[language, "won"])
    expect(tab.dialog.locator(".answers b")).to_have_text(secret.upper())
    assert tab.marks(2) == "E" * len(secret)
    assert tab.view["score"] == {"classic": 4, "suns": 140}[variant]

    tab.start(variant, language=language, length=5)
    [secret] = tab.secrets
    tab.guess(*tab.wrong_words(tab.view["max_guesses"]))
    expect(tab.toast).to_contain_text(secret.upper())
    expect(tab.dialog.get_by_role("heading")).to_have_text(TITLES[language, "lost"])
    expect(tab.dialog.locator(".answers b")).to_have_text(secret.upper())
    assert tab.view["status"] == "lost"


@at_root_too
def test_a_challenge_link_opens_with_its_clue_as_text(new_tab):
    clue = "<b>Not</b> these"
    challenge = {"variant": "classic", "language": "en", "word": "those", "clue": clue}
    path = new_tab().api("challenges", challenge)["url"]
    friend = new_tab()
    friend.page.goto(f"http://127.0.0.1:{friend.server.port}{path}")
    expect(friend.page.get_by_text(f"Clue: {clue}")).to_be_visible()

    friend.guess("geese", "stone")
    assert [friend.marks(0), friend.marks(1)] == ["...EE", "nnE.E"]
    friend.guess("shoes")
    for letter, mark in {"s": "exact", "e": "exact", "t": "near", "g": "absent"}.items():
        expect(friend.page.locator(f"[data-key={letter}]")).to_have_attribute("data-mark", mark)
    assert friend.reload().marks(0) == "...EE"


def test_hard_and_strict_refusals_name_the_letter_even_after_a_reload(tab):
    tab.settings(difficulty="hard").challenge("cynic").guess("cecum")
    tab.reload().type("candy\n")
    expect(tab.toast).to_have_text("The guess must contain C 2 times")
    tab.tap(*["Backspace"] * 5)
    tab.type("occur\n")
    expect(tab.toast).to_have_text("Letter 1 must be C")

    tab.settings(difficulty="strict").challenge("those").guess("crane")
    tab.type("stage\n")
    expect(tab.toast).to_have_text("The word has no A")


def test_giving_up_is_asked_about_first(tab):
    tab.challenge("those").button("Give up").click()
    tab.button("Cancel").click()
    assert tab.view["status"] == "playing"
    tab.button("Give up").click()
    tab.dialog.get_by_role("button", name="Give up").click()
    expect(tab.toast).to_have_text("The word was THOSE")


def test_several_boards_and_what_each_key_says_of_them(tab):
    tab.open("daily/multi")
    expect(tab.page.locator("[data-tile]")).to_have_count(4 * 9 * 5)
    first, *others = tab.secrets
    tab.guess(others[0])
    boards = tab.view["boards"]
    expect(tab.page.locator(".facts")).to_contain_text("1 of 4 solved")
    for letter in set(others[0]):
        marks = [None if board["solved"] else board["letters"][letter] for board in boards]
        key = tab.page.locator(f"[data-key={letter}]")
        pips = key.locator("i").evaluate_all("all => all.map(pip => pip.dataset.shade)")
        if set(marks) == {None, "absent"}:
            expect(key).to_have_attribute("data-shade", "absent")
        else:
            assert pips == marks
        expect(key).to_have_accessible_name(re.compile(r"Board 1 \w+, Board 3 \w+, Board 4 \w+$"))

    tab.guess(first, *others[1:])
    expect(tab.dialog.locator(".answers b")).to_have_text([it.upper() for it in tab.secrets])
    expect(tab.page.locator(".board").nth(1).locator("[data-mark]")).to_have_count(5)


def test_the_adversary_is_cornered_on_a_board_that_grows(tab):
    tab.start("adversary")
    tab.guess(*["fuzzy"] * 7, "crane")
    expect(tab.page.locator(".row")).to_have_count(9)
    expect(tab.draft).to_be_in_viewport(ratio=0.99)
    while tab.view["status"] == "playing":
        tab.guess(*tab.secrets)
    expect(tab.dialog).to_contain_text("You found it!")


def test_an_address_that_leads_nowhere_says_so(new_tab):
    tab, other = new_tab(), new_tab().open()
    nowhere = ["no-such-screen", "constructor", "..%2F..", "game/%E0"]
    answers = dict.fromkeys(nowhere, "There is nothing at this address.") | {
        "challenge/none": "This challenge has been deleted, or its link is incomplete.",
        f"game/{other.game_id}": "This game is someone else’s, or has been deleted.",
    }
    for route, said in answers.items():
        expect(tab.open(route).page.get_by_role("alert")).to_contain_text(said)
        expect(tab.button("Try again")).to_have_count(0)
