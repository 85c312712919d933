"""The open streams of one worker.

Nothing here is needed to play: a stream only repeats what the database says. One query a tick
finds the rooms that have changed, on whatever node. A stream holds no queue, so that whenever its
reader is ready, it gets the newest view.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial

from lunisol.app.logs import log_failure
from lunisol.app.service import Service
from lunisol.app.work import Work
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
PLAYER_BYTES_A_SECOND = 7_000
HOST_BYTES_A_SECOND = 500_000
MOST_STREAMS = 5_000
MOST_STREAMS_OF_A_VIEWER = 5


@dataclass(eq=False)
class _Stream:
    viewer: Viewer
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    begun: bool = False
    ended: bool = False

    def end(self) -> None:
        self.ended = True
        self.changed.set()


@dataclass
class _Followed:
    """`frames` is None until the first tick."""

    frames: Frames | None = None
    streams: list[_Stream] = field(default_factory=list)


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
            yield self._paced(followed, stream)
        finally:
            followed.streams.remove(stream)
            if not followed.streams:
                del self._rooms[room_id]

    async def _paced(self, followed: _Followed, stream: _Stream) -> AsyncIterator[str]:
        rate = HOST_BYTES_A_SECOND if stream.viewer.hosts else PLAYER_BYTES_A_SECOND
        sent, sent_at, until = b"", 0.0, time.monotonic() + LONGEST_SECONDS
        await stream.changed.wait()
        while followed.frames and not stream.ended and time.monotonic() < until:
            stream.changed.clear()
            body = followed.frames.body(stream.viewer)
            if body != sent or time.monotonic() >= sent_at + REPEAT_SECONDS:
                yield whole(body, self._service.clock())
                sent, sent_at = body, time.monotonic()
                await asyncio.sleep(len(body) / rate)
            with suppress(TimeoutError):
                async with asyncio.timeout(sent_at + REPEAT_SECONDS - time.monotonic()):
                    await stream.changed.wait()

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
        followed = {id_: (it, list(it.streams)) for id_, it in self._rooms.items()}
        known = {id_: it.frames for id_, (it, _) in followed.items()}
        newest = await self._service.reading(partial(_newest, known=known))
        due = [it for id_, each in followed.items() for it in _publish(*each, newest.get(id_))]
        for stream in sorted(due, key=lambda it: not it.viewer.hosts):
            stream.changed.set()


def _newest(work: Work, known: Mapping[str, Frames | None]) -> dict[str, Frames]:
    """Without the rooms that are gone."""
    newest = {}
    for room_id, revision in rooms.revisions(work.db, known).items():
        frames = known[room_id]
        if frames and frames.scene.is_current(revision, work.now):
            newest[room_id] = frames
        elif room := rooms.find(work.db, room_id):
            newest[room_id] = Frames(Scene(work, room))
    return newest


def _publish(followed: _Followed, streams: list[_Stream], frames: Frames | None) -> list[_Stream]:
    """Gives the streams that have something new to send."""
    before, followed.frames = followed.frames, frames
    for_players = not (before and frames and (before is frames or frames.same_to_players(before)))
    due = []
    for stream in streams:
        if frames is None or not frames.scene.admits(stream.viewer):
            stream.end()
        elif not stream.begun or (frames is not before if stream.viewer.hosts else for_players):
            stream.begun = True
            due.append(stream)
    return due
