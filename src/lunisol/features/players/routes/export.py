"""Downloading one's data."""

from collections.abc import AsyncIterator, Callable
from dataclasses import make_dataclass
from functools import cache
from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse
from pydantic import TypeAdapter

from lunisol.app.features import Features
from lunisol.features.players.export import Overview, overview, sections
from lunisol.features.players.player_rows import Section
from lunisol.features.players.routes.callers import Caller, TokenHolder

_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def export_router(features: Features) -> APIRouter:
    """Made for each app, since the document has a field for each feature's section."""
    router, parts = APIRouter(tags=["players"]), sections(features)
    fields = [(it.name, list[it.item]) for it in parts]  # type: ignore[name-defined]
    document = make_dataclass("Export", fields, bases=(Overview,), frozen=True)
    document.__doc__ = "It holds no live secret. The games are newest first."

    @router.get("/me/export", response_model=document)
    async def export_data(caller: Caller) -> Response:
        caller.spend(caller.site.throttles.games)
        content = _as_json(caller, await caller.read(overview), parts)
        headers = {"Content-Disposition": 'attachment; filename="lunisol-export.json"'}
        return StreamingResponse(content, headers=headers, media_type="application/json")

    return router


async def _as_json(
    caller: TokenHolder, head: Overview, parts: list[Section[Any]]
) -> AsyncIterator[bytes]:
    """With an item on each line, and only a page of them in memory."""
    yield _adapter(Overview).dump_json(head).removesuffix(b"}")
    for section in parts:
        yield f',"{section.name}":['.encode()
        separator, items = b"\n", await caller.read_slowly(section.read)
        while items:
            yield separator + b",\n".join(map(_adapter(section.item).dump_json, items))
            separator = b",\n"
            items = await caller.read_slowly(section.more, items[-1]) if section.more else ()
        yield b"\n]"
    yield b"}\n"
