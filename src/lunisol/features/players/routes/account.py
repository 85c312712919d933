"""The caller's name and password, and their deletion."""

from fastapi import APIRouter, Request, Response

from lunisol.features.players import passwords, profile, removal
from lunisol.features.players.routes.callers import AnyCaller, Caller
from lunisol.features.players.routes.cookies import write_cookie
from lunisol.features.players.routes.visits import Done, throttled_visit
from lunisol.features.players.types import Deletion, PasswordChange, Profile, ProfileChange

router = APIRouter(tags=["players"])


@router.get("/me")
async def view_profile(caller: AnyCaller) -> Profile:
    return await caller.read(profile.view_profile)


@router.patch("/me")
async def change_profile(caller: Caller, change: ProfileChange) -> Profile:
    caller.spend(caller.site.throttles.games)
    return await caller.change(profile.change_profile, change)


@router.put("/me/password")
async def set_password(caller: Caller, request: Request, change: PasswordChange) -> Profile:
    """Changing a password signs out the other devices."""
    address = throttled_visit(request).address
    token = await caller.checked_token()
    return await passwords.set_password(caller.site.service, token, change, address)


@router.post("/me/delete")
async def delete_account(
    caller: Caller, request: Request, response: Response, body: Deletion
) -> Done:
    """Delete the player and all their games, at once and for good."""
    address = throttled_visit(request).address
    token = await caller.checked_token()
    await removal.delete_account(caller.site.service, token, body.password, address)
    write_cookie(request, response, "")
    return Done()
