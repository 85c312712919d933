"""The connection between a browser and the API, under a test's control."""

from contextlib import suppress

from playwright.sync_api import Error


class Network:
    """`state` is "up", "down", "502", "stalled", or "lossy": requests arrive, but no answers."""

    def __init__(self, tab, state="up"):
        self.state = state
        self._context = tab.page.context
        self._stalled = []
        self._context.route("**/api/v1/**", self._carry)

    def restore(self):
        self.state = "up"
        while self._stalled:
            self._carry(self._stalled.pop())
        self.announce()

    def announce(self):
        """Tell every tab that it is online, which spares the pause before its next try."""
        for page in self._context.pages:
            page.evaluate("dispatchEvent(new Event('online'))")

    def _carry(self, route):
        with suppress(Error):  # The tab may have been reloaded or closed meanwhile.
            if self.state == "stalled":
                self._stalled.append(route)
            elif self.state == "502":
                route.fulfill(status=502, body="Bad Gateway")
            elif self.state != "down" and (response := route.fetch()) and self.state == "up":
                route.fulfill(response=response)
            else:
                route.abort()


def moves_of(view):
    """A game's guesses and aids, in the order in which they were played."""
    moves = [row["word"] for row in view["boards"][0]["rows"]]
    for aid in reversed(view["aids"]):
        moves.insert(aid["after"], aid["kind"].title())
    return moves
