"""The statistics screen."""

from datetime import timedelta

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible


def play_daily(tab, kind="guess"):
    view = tab.api("games", {"variant": "classic", "language": "en", "mode": "daily"})
    word = tab.server.secrets(view["id"])[0]
    tab.api(f"games/{view['id']}/moves", {"turn": 0, "kind": kind, "word": word})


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
    tab.dialog.get_by_role("button", name="Import").click()
    expect(tab.page.get_by_text("Includes 1,000 games played elsewhere")).to_be_visible()
    play_daily(tab)
    expect(figures(tab.reload())).to_have_text(["1,001", "97%", "44", "44"])
