"""The open streams of one worker.

Nothing here is needed to play: a stream only repeats what the database says. One query a tick
finds the rooms that have changed, on whatever node. A stream holds no queue, so that whenever its
reader is ready, it gets the newest view.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime

from lunisol.app.logs import log_failure
from lunisol.app.service import Service
from lunisol.app.work import Change, Work
from lunisol.db.errors import UnavailableError
from lunisol.features.rooms.access import Viewer
from lunisol.features.rooms.frames import Frames, whole
from lunisol.features.rooms.queries import rooms
from lunisol.features.rooms.viewing import Scene
from lunisol.rules.refusal import RefusedError

TICK_SECONDS = 0.05
REPEAT_SECONDS = 15
"""An unchanged view is sent again, so that proxies and clients know that the stream lives."""
LONGEST_SECONDS = 600
"""Then the client connects again, which shows that it is still signed in."""
PLAYER_BYTES_A_SECOND = 3_000
HOST_BYTES_A_SECOND = 500_000
"""News of other players waits until the last view has been paid for at these rates."""
MOST_STREAMS = 5_000
MOST_STREAMS_OF_A_VIEWER = 5


class _Stream:
    """The tick offers it each new state of its room, and its reader takes the latest."""

    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.ended = False
        self._ends_at = time.monotonic() + LONGEST_SECONDS
        self._due = asyncio.Event()
        self._newest: Frames | None = None
        self._taken: Frames | None = None
        self._turn: object = None
        self._rested_at = self._repeats_at = 0.0

    def offer(self, frames: Frames | None, now: float) -> None:
        if frames is None or now >= self._ends_at:
            self.end()
            return
        if frames is not self._newest:
            self._newest = frames
            if not frames.scene.admits(self.viewer):
                self.end()
            elif frames.turn_of(self.viewer) != self._turn:
                self._rested_at = now
        if now >= (self._repeats_at if frames is self._taken else self._rested_at):
            self._due.set()

    def end(self) -> None:
        self.ended = True
        self._due.set()

    async def views(self, clock: Callable[[], datetime]) -> AsyncIterator[str]:
        rate = HOST_BYTES_A_SECOND if self.viewer.hosts else PLAYER_BYTES_A_SECOND
        sent = None
        while await self._due.wait() and self._newest and not self.ended:
            self._due.clear()
            self._taken, self._turn = self._newest, self._newest.turn_of(self.viewer)
            body, now = self._newest.body(self.viewer), time.monotonic()
            if body != sent or now >= self._repeats_at:
                self._rested_at, self._repeats_at = now + len(body) / rate, now + REPEAT_SECONDS
                yield whole(sent := body, clock())


@dataclass
class _Followed:
    """The frames `for_players` are kept for as long as they would be shown the same."""

    for_hosts: Frames | None = None
    for_players: Frames | None = None
    streams: list[_Stream] = field(default_factory=list)

    def update(self, frames: Frames | None) -> None:
        if frames is not self.for_hosts:
            self.for_hosts = frames
            if not (frames and self.for_players and frames.same_to_players(self.for_players)):
                self.for_players = frames


class Streams:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._rooms: dict[str, _Followed] = {}
        self._ticking: asyncio.Task[None] | None = None

    @contextmanager
    def opened(self, room_id: str, viewer: Viewer) -> Iterator[AsyncIterator[str]]:
        """Views as JSON, until the viewer is out of the room or the room is gone."""
        if sum(len(it.streams) for it in self._rooms.values()) >= MOST_STREAMS:
            detail = f"This worker has its limit of {MOST_STREAMS:,} streams open."
            raise RefusedError("rate_limited", detail, retry_after=10)
        followed, stream = self._rooms.setdefault(room_id, _Followed()), _Stream(viewer)
        own = [it for it in followed.streams if it.viewer == viewer and not it.ended]
        if len(own) >= MOST_STREAMS_OF_A_VIEWER:
            own[0].end()  # Most likely a connection that died unnoticed.
        followed.streams.append(stream)
        if self._ticking is None or self._ticking.done():
            self._ticking = asyncio.create_task(self._tick_while_followed())
        try:
            yield stream.views(self._service.clock)
        finally:
            followed.streams.remove(stream)
            if not followed.streams:
                del self._rooms[room_id]

    async def _tick_while_followed(self) -> None:
        while self._rooms:
            began = time.monotonic()
            try:
                await self._tick()
            except UnavailableError:
                await asyncio.sleep(1)  # Requests report the outage. Streams wait for its end.
            except Exception as error:
                log_failure("A tick of the rooms' streams", error)
                await asyncio.sleep(1)
            await asyncio.sleep(max(began + TICK_SECONDS - time.monotonic(), TICK_SECONDS / 5))

    async def _tick(self) -> None:
        """A stream starts at the first tick after it opened, so never from an older view."""
        streams = [(room, it) for room in self._rooms.values() for it in room.streams]
        followed = dict(self._rooms)
        known = {room_id: it.for_hosts for room_id, it in followed.items()}
        # As a change, it takes its turn among the moves instead of competing with them.
        reading = self._service.change(lambda work: Change(_newest(work, known)))
        newest = await asyncio.wrap_future(reading)
        for room_id, room in followed.items():
            room.update(newest.get(room_id))
        now = time.monotonic()
        for room, stream in streams:  # Hosts first: everyone is looking at their screens.
            if stream.viewer.hosts:
                stream.offer(room.for_hosts, now)
        for room, stream in streams:
            if not stream.viewer.hosts:
                stream.offer(room.for_players, now)


def _newest(work: Work, known: Mapping[str, Frames | None]) -> dict[str, Frames]:
    """Without the rooms that are gone."""
    newest = {}
    for room_id, revision in rooms.revisions(work.db, known).items():
        frames = known[room_id]
        if frames and frames.scene.is_current(revision, work.now):
            newest[room_id] = frames
        elif room := rooms.find(work.db, room_id):
            newest[room_id] = Frames(Scene(work, room, frames.scene if frames else None), frames)
    return newest
