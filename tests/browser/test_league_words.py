"""The Words page loses nothing unasked, and says what will be dealt."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.leagues import CLASSIC, SUNS, League, keep_list, section, win_daily

GERMAN = {"variant": "classic", "language": "de"}


def in_use(tab):
    return tab.page.locator(".list-in-use")


def test_a_new_list_is_in_use_at_once_and_a_change_says_from_when(tab):
    league = League(tab, [CLASSIC, GERMAN])
    tab.open(f"{league.route}/words").link("New list").click()
    tab.page.get_by_label("paste words").fill("cell\nnucleus")
    tab.button("Continue").click()
    tab.page.get_by_label("Title").fill("Cells")
    tab.button("Save").click()
    expect(in_use(tab)).to_contain_text("CellsEnglish · 2 words · Clues: from the start")
    expect(in_use(tab)).to_contain_text("In daily games since")
    tab.link("New list").click()
    expect(tab.page.get_by_label("Language")).to_have_value("de")

    tab.api("games", CLASSIC | {"mode": "daily", "league": league.path.split("/")[1]})
    keep_list(tab, "axon", {"spelling": "enzyme", "group": "Week 2"})
    tab.open(f"{league.route}/words").button("Change").click()
    tab.page.get_by_label("List", exact=True).select_option(label="Biology")
    tab.page.get_by_label("Group").select_option("Week 2")
    tab.page.get_by_label("Clues").select_option(label="after 2 guesses")
    assert_accessible(tab.page)
    tab.button("Use this list").click()
    expect(in_use(tab)).to_contain_text("Biology · Week 2English · 1 word · Clues: after 2 guesses")
    expect(tab.page.get_by_text("Daily games use this list from")).to_contain_text("3 July")

    tab.link("Edit the list").click()
    adding = tab.page.get_by_role("form", name="Add an entry")  # The page before has a Word too.
    adding.get_by_label("Word", exact=True).fill("osmosis")
    adding.get_by_label("Group").fill("Week 2")
    tab.button("Save").click()
    expect(in_use(tab)).to_contain_text("2 words")


def test_a_clue_comes_when_it_is_due_and_the_ending_has_the_whole_entry(tab):
    league = League(tab, [GERMAN])
    clue = "Der Hund <b>bellt</b>" + ", und er bellt" * 19
    kept = keep_list(tab, {"spelling": "der Hund", "clue": clue}, language="de")
    tab.api(f"{league.path}/kept-list", {"list": kept, "clue_after": 1}, "PUT")
    tab.start(language="de", mode="daily", league=league.path.split("/")[1])
    notice = tab.page.locator(".own-clue")
    expect(notice).to_have_text("A clue comes after 1 guess")
    tab.guess("haus")
    expect(notice).to_contain_text("Der ____ <b>bellt</b>")
    expect(tab.page.locator(".row").last).to_be_in_viewport(ratio=1)
    assert_accessible(tab.page)
    tab.win()
    expect(tab.dialog.locator(".answers p")).to_have_text(["der Hund", clue])
    assert_accessible(tab.page)


def test_a_set_word_is_not_replaced_or_removed_unseen_and_outlasts_its_game(tab):
    league = League(tab)
    league.use_words(tab, "cell")
    tab.open(f"{league.route}/words")
    rows = section(tab, "Set a day’s word").get_by_role("listitem")

    def set_elsewhere(word):
        tab.api(f"{league.path}/picks/2026-07-03", {"variant": "classic", "word": word}, "PUT")

    tab.page.get_by_label("Word", exact=True).fill("enzyme")
    set_elsewhere("osmosis")
    tab.button("Set the word").click()
    expect(tab.dialog).to_contain_text("OSMOSIS is already set")
    expect(tab.dialog.locator("[translate=no]")).to_have_text("OSMOSIS")
    expect(rows).to_contain_text(["OSMOSIS"])
    tab.dialog.get_by_role("button", name="Replace the word").click()
    expect(rows).to_contain_text(["ENZYME"])

    set_elsewhere("axon")
    tab.button("Remove").click()
    expect(tab.page.get_by_role("alert")).to_contain_text("has not been removed")
    tab.api(league.path, {"games": [SUNS]}, "PATCH")
    tab.reload()
    expect(rows).to_contain_text(["AXON"])
    expect(rows).to_contain_text(["on hold"])


def test_a_second_try_after_a_lost_answer_makes_nothing_more(tab):
    def lose_answer(route):
        route.fetch()
        route.abort()

    def try_twice(path, button):
        tab.page.route(f"**/api/v1/{path}", lose_answer)
        tab.button(button).click()
        expect(tab.page.get_by_role("alert")).to_contain_text("cannot be reached")
        tab.page.unroute_all()
        tab.button(button).click()

    tab.open("leagues").page.get_by_label("Name of the league").fill("Family")
    tab.page.get_by_label("Your name").fill("Owner")
    try_twice("leagues", "Create the league")
    expect(tab.page.get_by_label("Invite link")).to_be_visible()
    tab.open("new-challenge").page.get_by_label("Your word").fill("paper")
    try_twice("challenges", "Make the link")
    expect(tab.page.get_by_label("Link to send")).to_be_visible()
    assert len(tab.api("leagues")["leagues"]) == len(tab.api("me/challenges")["challenges"]) == 1


def test_an_owner_is_told_what_a_league_loses_and_its_heir_is_offered_no_lost_game(tab, new_tab):
    league, heir, early = League(tab), new_tab(), new_tab()
    league.use_words(tab, "cell")
    league.admit(heir, "Ada")
    league.admit(early, "Bo")
    win_daily(early, CLASSIC | {"league": league.path.split("/")[1]})
    tab.open("account").button("Delete account").click()
    expect(tab.dialog).to_contain_text("can no longer be started or reviewed")
    heir.open(league.route)
    tab.api("me/delete", {})
    heir.button("Play").click()
    expect(heir.button("Play")).to_have_count(0)
    expect(section(heir, "The day’s games")).to_contain_text("words were deleted")
