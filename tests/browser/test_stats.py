"""The statistics screen."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.text.test_messages import PERCENTAGES

FIGURES = {"variant": "classic", "language": "en", "played": 1000, "won": 973}
FIGURES |= {"streak": 34, "best_streak": 50}


def play_daily(tab, kind="guess", **more):
    view = tab.api("games", {"variant": "classic", "language": "en", "mode": "daily"} | more)
    word = tab.server.secrets(view["id"])[0]
    tab.api(f"games/{view['id']}/moves", {"turn": 0, "kind": kind, "word": word})
    return view["id"]


def figures(tab):
    return tab.page.locator(".figures dd")


def test_figures_chart_and_calendar(tab):
    for days_later, kind in (0, "guess"), (200, "resign"), (1, "guess"), (1, "guess"):
        tab.server.clock.advance(timedelta(days=days_later))
        play_daily(tab, kind)
    practice = tab.api("games", {"variant": "classic", "language": "en", "mode": "practice"})
    tab.api(f"games/{practice['id']}/moves", {"turn": 0, "kind": "resign"})

    page = tab.open("stats").page
    expect(figures(tab)).to_have_text(["4", "75%", "2", "2"])
    expect(page.locator(".stats-chart dd")).to_have_text(["3today", "0", "0", "0", "0", "0"])
    expect(page.locator("tbody tr > *")).to_have_text(["5 letters", "1", "0", "–", "–"])
    expect(tab.link("January Solved: 2. Not solved: 1.")).to_have_attribute(
        "href", "#/archive/classic?month=2027-01"
    )
    assert_accessible(page)
    tab.button("Earlier months").click()
    expect(page.locator("[data-date='2026-07-02']")).to_have_attribute("data-shade", "exact")

    page.get_by_label("Words in").select_option("bg")
    expect(figures(tab)).to_have_text(["0", "–", "0", "0"])
    page.get_by_label("Adversary").check()
    expect(page.get_by_text("Fewest guesses")).to_be_visible()
    expect(tab.reload().page.get_by_label("Adversary")).to_be_checked()


def test_a_streak_from_elsewhere_carries_on(tab):
    tab.open("stats").button("Bring your streak").click()
    typed = {"Played": 1000, "Win %": 97, "Current streak": 43, "Best streak": 42, "4": 973}
    for label, number in typed.items():
        tab.dialog.get_by_label(label, exact=True).fill(str(number))
    tab.button("Import").click()
    expect(tab.page.get_by_role("alert")).to_contain_text("cannot be longer than the best")
    assert_accessible(tab.page)

    tab.dialog.get_by_label("Best streak").fill("43")
    tab.button("Import").click()
    expect(tab.dialog).to_contain_text("Won: 973.")
    sent = tab.sent("POST", "me/stats/import")
    tab.double_tap(tab.dialog.get_by_role("button", name="Import"))
    expect(tab.page.get_by_text("Includes 1,000 games played elsewhere")).to_be_visible()
    assert len(sent) == 1
    play_daily(tab)
    expect(figures(tab.reload())).to_have_text(["1,001", "97%", "44", "44"])


@pytest.mark.parametrize("failing", ["**/me/stats?*", "**/me/stats/calendar?*"])
def test_a_choice_that_fails_to_load_does_not_show_the_one_before(tab, failing):
    play_daily(tab)
    months = tab.open("stats").page.locator(".stats-months a")
    expect(months.last).to_have_attribute("href", "#/archive/classic?month=2026-07")
    tab.page.route(failing, lambda route: route.abort())
    tab.page.get_by_label("Moons and Suns").check()
    expect(tab.page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(figures(tab)).to_have_count(0)
    expect(months).to_have_count(0)
    tab.page.unroute_all()
    tab.button("Try again").click()
    expect(figures(tab)).to_have_text(["0", "–", "0", "0"])
    expect(tab.link("Play")).to_have_attribute("href", "#/daily/suns?language=en")


def test_the_language_in_the_address_is_shown_and_played(tab):
    play_daily(tab, language="de")
    expect(figures(tab.open("stats/classic?language=de"))).to_have_text(["1", "100%", "1", "1"])
    expect(tab.page.get_by_label("Words in")).to_have_value("de")
    expect(tab.page.locator(".stats-months a")).to_have_count(0)  # The archive's are English.
    tab.page.get_by_label("Adversary").check()
    tab.button("Play").click()
    assert (tab.view["variant"], tab.view["language"]) == ("adversary", "de")


def test_today_moves_on_at_midnight(tab):
    play_daily(tab)
    tab.page.clock.install()
    today = tab.open("stats").page.locator("[data-when=today]")
    expect(today).to_have_attribute("data-date", "2026-07-02")
    tab.server.clock.advance(timedelta(days=1))
    tab.page.clock.fast_forward("24:00:00")
    expect(today).to_have_attribute("data-date", "2026-07-03")
    expect(tab.page.locator(".stats-chart dd").first).to_have_text("1")


def test_an_imports_dates_are_refused_in_the_interfaces_language(tab):
    tab.settings(interface="de").open("stats").page.locator(".stats-offer button").click()
    for field in tab.dialog.locator(".stats-totals input").all():
        field.fill("100")
    until, send = tab.dialog.locator("[type=date]"), tab.dialog.locator("[type=submit]")
    for date in "1999-12-31", "2026-07-03", "20260-07-01":
        until.fill(date)
        message = "Wähle einen Tag von 01.01.2000 bis 02.07.2026."
        expect(until).to_have_js_property("validationMessage", message)
    until.fill("2026-07-02")
    tab.api("me/stats/import", FIGURES)  # As another tab might.
    send.click()
    tab.page.locator(".dialog-foot .primary").click()
    expect(tab.page.get_by_role("alert")).to_contain_text("schon")


def test_an_import_is_corrected_without_rounding_its_wins_and_then_removed(tab):
    play_daily(tab)
    tab.api("me/stats/import", FIGURES)
    tab.open("stats").button("Correct").click()
    expect(tab.dialog.get_by_label("Win %")).to_have_value("97")
    tab.dialog.get_by_label("Current streak").fill("43")
    tab.button("Save").click()
    expect(tab.dialog).to_contain_text("Won: 973. Best streak: 50. Streak on 1 Jul 2026: 43.")
    tab.dialog.get_by_role("button", name="Save").click()
    expect(figures(tab)).to_have_text(["1,001", "97%", "44", "50"])

    tab.button("Remove").click()
    tab.dialog.get_by_role("button", name="Remove").click()
    expect(figures(tab)).to_have_text(["1", "100%", "1", "1"])
    expect(tab.button("Bring your streak")).to_be_visible()


def test_a_streak_names_the_earlier_day_that_it_needs(tab):
    tab.api("me/stats/import", FIGURES | {"until": "2026-06-30"})
    needed = "Your streak goes on if you solve 1 July by Thursday 13:00."
    expect(tab.open("stats").page.get_by_text(needed)).to_be_visible()
    tab.button("Play").click()
    assert tab.view["date"] == "2026-07-01"


def test_percentages_are_the_terminals(tab):
    tab.open("stats")
    for won, played, shown in PERCENTAGES:
        body = FIGURES | {"played": played, "won": won, "streak": 0, "best_streak": 0}
        tab.api("me/stats/import", body, "PUT")
        tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(figures(tab)).to_have_text([f"{played:,}", shown, "0", "0"])


def test_a_removed_import_is_not_shown_while_the_new_figures_fail_to_load(tab):
    tab.api("me/stats/import", FIGURES)
    tab.open("stats").button("Remove").click()
    tab.page.route("**/me/stats?*", lambda route: route.abort())
    tab.dialog.get_by_role("button", name="Remove").click()
    expect(tab.page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(figures(tab)).to_have_count(0)
