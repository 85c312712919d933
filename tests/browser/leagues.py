"""Leagues set up through the API, and what tests look for in their pages."""

from playwright.sync_api import expect

CLASSIC = {"variant": "classic", "language": "en"}
SUNS = {"variant": "suns", "language": "en"}


class League:
    """`route` is its screen, and `path` its place in the API."""

    def __init__(self, owner, games=(CLASSIC,)):
        owner.api("me", {"name": "Owner"}, "PATCH")
        made = owner.api("leagues", {"title": "Family", "games": list(games), "timezone": "UTC"})
        self.invite = made["invite"]
        self.route, self.path = f"league/{made['id']}", f"leagues/{made['id']}"

    def use_words(self, owner, *words):
        owner.api(f"{self.path}/kept-list", {"list": keep_list(owner, *words)}, "PUT")

    def admit(self, tab, name):
        """Gives the new member's id."""
        tab.api("me", {"name": name}, "PATCH")
        members = tab.api("league-invites/accept", {"invite": self.invite})["members"]
        return next(member["id"] for member in members if member["you"])


def keep_list(tab, *words, title="Biology", language="en"):
    """Gives its id. A word may be an entry."""
    entries = [{"spelling": word} if isinstance(word, str) else word for word in words]
    return tab.api("lists", {"title": title, "language": language, "entries": entries})["id"]


def win_daily(tab, game=CLASSIC):
    """At the first guess."""
    game_id = tab.api("games", game | {"mode": "daily"})["id"]
    (word,) = tab.server.secrets(game_id)
    tab.api(f"games/{game_id}/moves", {"turn": 0, "kind": "guess", "word": word})


def rows(tab):
    return tab.page.locator("table.scores :is(tbody, tfoot) tr")


def expect_table(tab, *lines):
    """Each line is a rank, a name and a score."""
    for column, texts in zip((".rank", "th bdi", ".total"), zip(*lines, strict=True), strict=True):
        expect(rows(tab).locator(column)).to_have_text(list(map(str, texts)))


def choose(tab, label):
    tab.page.get_by_role("radio", name=label, exact=True).first.check()


def section(tab, title):
    return tab.page.locator("section", has=tab.page.get_by_role("heading", name=title, exact=True))


def come_back(tab):
    """As when the player returns to the tab. Under Playwright, no tab is ever hidden."""
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
