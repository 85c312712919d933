"""The caller's name, password and data."""

from collections.abc import AsyncIterator

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import TypeAdapter

from lunisol.features.games.types import GameView
from lunisol.features.players import export, passwords, profile, removal
from lunisol.features.players.export import Export, Overview
from lunisol.features.players.routes.callers import Caller, TokenHolder
from lunisol.features.players.routes.cookies import set_token_cookie
from lunisol.features.players.routes.visits import Done, throttled_visit
from lunisol.features.players.types import Deletion, PasswordChange, Profile, ProfileChange

router = APIRouter(tags=["players"])

_OVERVIEW = TypeAdapter(Overview)
_GAME = TypeAdapter(GameView)


@router.get("/me")
async def view_profile(caller: Caller) -> Profile:
    return await caller.read(profile.view_profile)


@router.patch("/me")
async def change_profile(caller: Caller, change: ProfileChange) -> Profile:
    caller.spend(caller.site.throttles.games)
    return await caller.write(profile.change_profile, change)


@router.put("/me/password")
async def set_password(caller: Caller, request: Request, change: PasswordChange) -> Profile:
    """Changing a password signs out the other devices."""
    address = throttled_visit(request).address
    return await passwords.set_password(caller.site.service, caller.token, change, address)


@router.get("/me/export", response_model=Export)
async def export_data(caller: Caller) -> Response:
    caller.spend(caller.site.throttles.games)
    document = _as_json(caller, await caller.read(export.overview))
    headers = {"Content-Disposition": 'attachment; filename="lunisol-export.json"'}
    return StreamingResponse(document, headers=headers, media_type="application/json")


@router.post("/me/delete")
async def delete_account(
    caller: Caller, request: Request, response: Response, body: Deletion
) -> Done:
    """Delete the player and all their games, at once and for good."""
    address = throttled_visit(request).address
    await removal.delete_account(caller.site.service, caller.token, body.password, address)
    set_token_cookie(request, response, None)
    return Done()


async def _as_json(caller: TokenHolder, overview: Overview) -> AsyncIterator[bytes]:
    """An `Export`, with a game on each line."""
    yield _OVERVIEW.dump_json(overview).removesuffix(b"}") + b',"games":['
    last_id = None
    while games := await caller.read(export.games_before, last_id):
        yield (b",\n" if last_id else b"\n") + b",\n".join(map(_GAME.dump_json, games))
        last_id = games[-1].id
    yield b"\n]}\n"
