"""Views as JSON, for streams. What viewers share is written once for all of them."""

import datetime as dt
from collections.abc import Iterable
from functools import cached_property
from itertools import islice

from pydantic_core import to_json

from lunisol.features.rooms.access import Viewer
from lunisol.features.rooms.standings import Standing
from lunisol.features.rooms.viewing import Scene

SMALL_ROOM = 40
LEADERS = 10


class Frames:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        count = len(scene.standings)
        self._listed = dict(
            islice(scene.standings.items(), LEADERS if count > SMALL_ROOM else None)
        )

    def body(self, viewer: Viewer) -> bytes:
        """A view's members but for `now`, so that it is equal for as long as nothing changes."""
        scene = self.scene
        players = self._hosts_players if viewer.hosts else self._players
        if not viewer.hosts and viewer.player_id not in self._listed:
            players += b"," + self._members([scene.standings[viewer.player_id]])
        own = {"host": scene.hosting(viewer), "game": scene.game(viewer), "you": scene.you(viewer)}
        return b'%b,%b,"players":[%b]' % (self._facts, _inside(own), players)

    def same_to_players(self, other: "Frames") -> bool:
        """A wrong guess is seen by the host alone."""
        return self.scene.facts == other.scene.facts and self._outcomes == other._outcomes

    @cached_property
    def _outcomes(self) -> list[object]:
        seats = (it.seat for it in self.scene.standings.values())
        return [(it.player_id, it.name, it.ranked, it.game_id, it.game_status) for it in seats]

    @cached_property
    def _facts(self) -> bytes:
        return _inside(self.scene.facts)

    @cached_property
    def _players(self) -> bytes:
        return self._members(self._listed.values())

    @cached_property
    def _hosts_players(self) -> bytes:
        return _inside(self.scene.players(for_host=True))

    def _members(self, standings: Iterable[Standing]) -> bytes:
        return _inside(list(map(self.scene.player, standings)))


def whole(body: bytes, now: dt.datetime) -> str:
    return (b'{%b,"now":%b}' % (body, to_json(now))).decode()


def _inside(value: object) -> bytes:
    """An object or a list without its brackets."""
    return to_json(value)[1:-1]
