"""A room, as its host and its players use it."""

import json
from contextlib import contextmanager
from datetime import timedelta

from tests.support.api import ok

WORDS = ["crane", "moist", "plumb"]


class Party:
    """`players` are guests who have joined, by name."""

    def __init__(self, api, names=("Ada", "Ben"), host=None, **options):
        self.api = api
        self.host = host or api.guest()
        self.made = ok(self.host.post("/rooms", **{"words": WORDS, "seconds": 60} | options))
        self.id, self.code = self.made["id"], self.made["code"]
        self.path = f"/rooms/{self.id}"
        self.players = {name: self.join(name) for name in names}

    def knock(self, player, name=None):
        return player.post("/rooms/join", code=self.code, name=name)

    def join(self, name=None, player=None):
        player = player or self.api.guest()
        ok(self.knock(player, name))
        return player

    def wait(self, seconds):
        self.api.clock.advance(timedelta(seconds=seconds))

    def do(self, action, **body):
        return ok(self.host.post(f"{self.path}/{action}", **body))

    def change(self, **body):
        return ok(self.host.request("PATCH", self.path, json=body))

    def start(self):
        """And wait for the countdown."""
        self.do("start")
        self.wait(3)

    def view(self, viewer=None):
        return ok((viewer or self.host).get(self.path))

    def table(self, *fields, viewer=None):
        return [tuple(it[name] for name in fields) for it in self.view(viewer)["players"]]

    def game(self, player):
        return ok(player.get(f"/games/{self.view(player)['game']}"))

    def win(self, player, misses=0):
        return player.win(self.game(player), misses)

    def results(self, viewer=None):
        return ok((viewer or self.host).get(f"{self.path}/results"))

    @contextmanager
    def stream(self, viewer):
        """Its views. This needs real connections."""
        url = f"{viewer.api.settings.base_path}/api/v1{self.path}/events"
        bearer = {"Authorization": f"Bearer {viewer.token}"}
        with viewer.api.http.stream("GET", url, headers=bearer, timeout=30) as response:
            assert response.status_code == 200
            yield views_of(response.iter_lines())


def views_of(lines):
    return (json.loads(it[5:]) for it in lines if it.startswith("data:"))


def until(views, condition):
    return next(filter(condition, views))


def playing(view):
    return view["phase"] == "playing"


def timeless(view):
    return view | {"now": None}
