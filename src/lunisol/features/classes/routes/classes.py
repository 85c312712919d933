"""A teacher's classes."""

from dataclasses import dataclass

from fastapi import APIRouter, Request

from lunisol.app.jobs import clearing_up
from lunisol.features.classes import running, viewing
from lunisol.features.classes.types import ClassChange, ClassSummary, ClassView, NewClass
from lunisol.features.players.routes import Caller, Done, address

router = APIRouter(tags=["classes"])


@dataclass(frozen=True)
class Classes:
    classes: list[ClassSummary]


@router.get("/classes")
async def list_classes(caller: Caller) -> Classes:
    """Those that the caller teaches."""
    return Classes(await caller.read(viewing.list_classes))


@router.post("/classes")
async def create_class(caller: Caller, request: Request, body: NewClass) -> ClassView:
    """The caller needs a name and a password."""
    caller.spend(caller.site.throttles.games)
    return await caller.write(running.create_class, body, address(request))


@router.get("/classes/{class_id}")
async def view_class(caller: Caller, request: Request, class_id: str) -> ClassView:
    return await caller.change(viewing.visit_class, class_id, address(request))


@router.patch("/classes/{class_id}")
async def change_class(caller: Caller, class_id: str, change: ClassChange) -> ClassView:
    """While sign-in is closed, neither the code nor a card works. Nobody is signed out."""
    return await caller.write(running.change_class, class_id, change)


@router.post("/classes/{class_id}/code")
async def change_class_code(caller: Caller, request: Request, class_id: str) -> ClassView:
    """The old code stops working. Cards and signed-in devices do not."""
    caller.spend(caller.site.throttles.games)
    return await caller.write(running.change_code, class_id, address(request))


@router.delete("/classes/{class_id}")
async def delete_class(caller: Caller, class_id: str) -> Done:
    """For the owner. Its pupils and all their games are erased at once."""
    await caller.write(running.delete_class, class_id)
    await clearing_up(caller.site.service)
    return Done()
