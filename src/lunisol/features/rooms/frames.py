"""Views as JSON, for streams. What viewers share is written once for all of them."""

import datetime as dt
from functools import cached_property
from itertools import islice

from pydantic import TypeAdapter
from pydantic_core import to_json

from lunisol.features.rooms.access import Viewer
from lunisol.features.rooms.standings import Standing
from lunisol.features.rooms.types import RoomPlayer
from lunisol.features.rooms.viewing import Scene

SMALL_ROOM = 40
LEADERS = 10

_PLAYER = TypeAdapter(RoomPlayer)


class Frames:
    """Most rows of the host's view are as they were `before`, and are not written again."""

    def __init__(self, scene: Scene, before: "Frames | None") -> None:
        self.scene = scene
        alike = before and scene.shows_players_as(before.scene)
        self._hosts_rows: dict[Standing, bytes] = before._hosts_rows if before and alike else {}
        # A wrong guess changes nothing here: the host alone sees it.
        self._seen_by_players = scene.facts, [_outcome(it) for it in scene.standings.values()]

    def body(self, viewer: Viewer) -> bytes:
        """A view's members but for `now`, so that it is equal for as long as nothing changes."""
        scene, you = self.scene, self.scene.you(viewer)
        players = self._hosts_players if viewer.hosts else self._players
        if not viewer.hosts and viewer.player_id not in self._listed:
            players += b"," + self._row(scene.standings[viewer.player_id])
        own = _inside({"host": scene.hosting(viewer), "game": scene.game(viewer)})
        row = _PLAYER.dump_json(you) if you else b"null"
        return b'%b,%b,"you":%b,"players":[%b]' % (self._facts, own, row, players)

    def same_to_players(self, other: "Frames") -> bool:
        return self._seen_by_players == other._seen_by_players

    def turn_of(self, viewer: Viewer) -> object:
        """What tells a viewer when to play, and which game. A change in it must not wait."""
        facts, own = self.scene.facts, self.scene.standings.get(viewer.player_id)
        game = own and (own.seat.game_id, own.seat.game_status)
        return facts.phase, facts.ends_at, facts.next, game

    @cached_property
    def _listed(self) -> dict[str, Standing]:
        standings = self.scene.standings
        return dict(islice(standings.items(), LEADERS if len(standings) > SMALL_ROOM else None))

    @cached_property
    def _facts(self) -> bytes:
        return _inside(self.scene.facts)

    @cached_property
    def _players(self) -> bytes:
        return b",".join(map(self._row, self._listed.values()))

    @cached_property
    def _hosts_players(self) -> bytes:
        self._hosts_rows = {
            it: self._hosts_rows.get(it) or self._row(it, for_host=True)
            for it in self.scene.standings.values()
        }
        return b",".join(self._hosts_rows.values())

    def _row(self, standing: Standing, *, for_host: bool = False) -> bytes:
        return _PLAYER.dump_json(self.scene.player(standing, for_host=for_host))


def whole(body: bytes, now: dt.datetime) -> str:
    return (b'{%b,"now":%b}' % (body, to_json(now))).decode()


def _outcome(standing: Standing) -> object:
    seat = standing.seat
    return seat.player_id, seat.name, seat.ranked, seat.game_id, seat.game_status


def _inside(value: object) -> bytes:
    """An object without its braces."""
    return to_json(value)[1:-1]
