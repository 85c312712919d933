"""A class, as its teacher and its pupils use it."""

from tests.features.players.people import account
from tests.support.api import Visitor, ok

ORIGIN = "https://school.test"


class School:
    def __init__(self, api, names=("Ada", "Ben", "Cleo"), owner=None, **more):
        self.api = api
        self.owner = owner or account(api, "Teacher")
        self.made = ok(self.owner.post("/classes", title="Year 4", pupils=list(names), **more))
        self.id, self.code = self.made["id"], self.made["code"]
        self.path = f"/classes/{self.id}"

    def view(self):
        return ok(self.owner.get(self.path))

    def record(self, name):
        return next(it for it in self.view()["pupils"] if it["name"] == name)

    def pupil_path(self, name):
        return f"{self.path}/pupils/{self.record(name)['id']}"

    def tap(self, name, visitor=None, wrong=False, **more):
        """Try to sign in by pictures."""
        record = self.record(name)
        pictures = record["pictures"][::-1] if wrong else record["pictures"]
        asked = {"code": self.code, "pupil": record["id"], "pictures": pictures}
        return (visitor or self.api.stranger()).post("/sessions/pupil", **asked | more)

    def pupil(self, name, **more):
        return Visitor(self.api, ok(self.tap(name, **more))["token"])

    def card(self, name):
        cards = ok(self.owner.get(f"{self.path}/cards", origin=ORIGIN))["cards"]
        return next(it["url"] for it in cards if it["name"] == name).rpartition("/")[2]

    def add_teacher(self, colleague):
        invite = ok(self.owner.post(f"{self.path}/invite"))["invite"]
        ok(colleague.post("/class-invites/accept", invite=invite))
        return colleague
