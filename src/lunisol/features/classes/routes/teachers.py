"""A class's teachers."""

from fastapi import APIRouter

from lunisol.features.classes import teaching
from lunisol.features.classes.types import ClassInvitation, ClassView, NewOwner, TeacherInvite
from lunisol.features.players.routes import Caller, Done

router = APIRouter(tags=["classes"])


@router.post("/classes/{class_id}/invite")
async def renew_class_invite(caller: Caller, class_id: str) -> ClassView:
    """For the owner. The invite makes one co-teacher within a week, and replaces any other."""
    return await caller.write(teaching.renew_invite, class_id)


@router.delete("/classes/{class_id}/invite")
async def revoke_class_invite(caller: Caller, class_id: str) -> ClassView:
    """For the owner."""
    return await caller.write(teaching.revoke_invite, class_id)


@router.post("/class-invites/preview")
async def describe_class_invite(caller: Caller, body: TeacherInvite) -> ClassInvitation:
    return await caller.read(teaching.describe_invite, body.invite)


@router.post("/class-invites/accept")
async def accept_class_invite(caller: Caller, body: TeacherInvite) -> ClassView:
    """The caller needs a name and a password."""
    return await caller.write(teaching.accept_invite, body.invite)


@router.delete("/classes/{class_id}/teachers/{teacher_id}")
async def remove_teacher(caller: Caller, class_id: str, teacher_id: str) -> Done:
    """The owner removes a co-teacher, or a co-teacher leaves."""
    await caller.write(teaching.remove_teacher, class_id, teacher_id)
    return Done()


@router.put("/classes/{class_id}/owner")
async def hand_class_over(caller: Caller, class_id: str, body: NewOwner) -> ClassView:
    """For the owner, who stays as a co-teacher."""
    return await caller.write(teaching.hand_over, class_id, body.teacher)
