"""The yardstick for rooms: one insert a move, and a tick of 100 ms that passes it on.

It has no rules, no tokens and no table. A host gets every row, and a player only a count.
"""

import asyncio
import json
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.sse import EventSourceResponse, format_sse_event
from pydantic import BaseModel
from sqlalchemy import Column, Integer, MetaData, Table, select

from benchmarks.baseline import serve
from lunisol.app.service import Service
from lunisol.features.installed import FEATURES
from lunisol.web.settings import ServerSettings

TICK_SECONDS = 0.1

moves = Table(
    "relay_moves",
    MetaData(),
    Column("id", Integer, primary_key=True),
    *(Column(name, Integer, nullable=False) for name in ("room", "seat", "round", "guesses")),
)


class Move(BaseModel):
    room: int
    seat: int
    round: int
    guesses: int


class Room:
    def __init__(self) -> None:
        self.rows: dict[int, dict[str, int]] = {}
        self.changed = asyncio.Event()

    async def events(self, host: bool) -> AsyncIterator[bytes]:
        while True:
            changed = self.changed
            view = {"players": list(self.rows.values())} if host else {"count": len(self.rows)}
            yield format_sse_event(data_str=json.dumps(view))
            await changed.wait()


async def _tick(service: Service, rooms: dict[int, Room]) -> None:
    last, skipped = 0, set[int]()  # On PostgreSQL, a lower id may be committed later.
    while True:
        await asyncio.sleep(TICK_SECONDS)
        query = (
            select(moves).where((moves.c.id > last) | moves.c.id.in_(skipped)).order_by(moves.c.id)
        )
        rows = await service.reading(lambda work: work.db.execute(query).all())  # noqa: B023
        for row in rows:
            rooms[row.room].rows[row.seat] = row._asdict()
            last, skipped = max(last, row.id), skipped.union(range(last + 1, row.id)) - {row.id}
        for room in {rooms[row.room] for row in rows}:
            room.changed.set()
            room.changed = asyncio.Event()


def relay_app(settings: ServerSettings) -> FastAPI:
    service, rooms = Service(settings, FEATURES), defaultdict[int, Room](Room)

    @asynccontextmanager
    async def ticking(app: FastAPI) -> AsyncIterator[None]:
        task = asyncio.create_task(_tick(service, rooms))
        yield
        task.cancel()

    app = FastAPI(lifespan=ticking)

    @app.post("/api/v1/moves")
    async def add_move(move: Move) -> Move:
        await service.writing(lambda work: work.db.execute(moves.insert(), move.model_dump()))
        return move

    @app.get("/api/v1/{viewer}/{room}/events")
    async def follow(viewer: str, room: int) -> EventSourceResponse:
        return EventSourceResponse(rooms[room].events(viewer == "host"))

    @app.get("/healthz")
    async def alive() -> None:
        pass

    return app


if __name__ == "__main__":
    serve(relay_app, moves)
