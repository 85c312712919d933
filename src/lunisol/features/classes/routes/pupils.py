"""A class's pupils, for its teachers."""

from typing import Annotated

from fastapi import APIRouter, Query, Request

from lunisol.app.jobs import clearing_up
from lunisol.features.classes import enrolling
from lunisol.features.classes.name_drafts import NamesDraft, NamesQuery, draft_names
from lunisol.features.classes.types import ClassView, NewPupils, PupilChange
from lunisol.features.lists.routes import TAKES_A_FILE, sent_file
from lunisol.features.players.routes import Caller

router = APIRouter(tags=["classes"])


@router.post("/pupil-names/preview", openapi_extra=TAKES_A_FILE)
async def preview_names(
    caller: Caller, request: Request, asked: Annotated[NamesQuery, Query()]
) -> NamesDraft:
    """The names as understood, cut to what tells them apart. It stores nothing."""
    caller.spend(caller.site.throttles.games)
    return await caller.read_slowly(draft_names, await sent_file(request), asked)


@router.post("/classes/{class_id}/pupils")
async def add_pupils(caller: Caller, class_id: str, body: NewPupils) -> ClassView:
    caller.spend(caller.site.throttles.games)
    return await caller.write(enrolling.add_pupils, class_id, body.pupils)


@router.patch("/classes/{class_id}/pupils/{pupil_id}")
async def rename_pupil(
    caller: Caller, class_id: str, pupil_id: str, change: PupilChange
) -> ClassView:
    return await caller.write(enrolling.rename_pupil, class_id, pupil_id, change.name)


@router.delete("/classes/{class_id}/pupils/{pupil_id}")
async def remove_pupil(caller: Caller, class_id: str, pupil_id: str) -> ClassView:
    """The pupil and all their games are erased at once."""
    view = await caller.write(enrolling.remove_pupil, class_id, pupil_id)
    await clearing_up(caller.site.service)
    return view


@router.post("/classes/{class_id}/pupils/{pupil_id}/pictures")
async def renew_pictures(caller: Caller, class_id: str, pupil_id: str) -> ClassView:
    """The old card stops working, and the pupil is signed out everywhere."""
    return await caller.write(enrolling.renew_pictures, class_id, pupil_id)


@router.delete("/classes/{class_id}/pupils/{pupil_id}/pause")
async def lift_pause(caller: Caller, class_id: str, pupil_id: str) -> ClassView:
    return await caller.write(enrolling.lift_pause, class_id, pupil_id)
