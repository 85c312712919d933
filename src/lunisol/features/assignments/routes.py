"""Assignments, for a class's teachers and its pupils."""

from dataclasses import dataclass
from typing import Literal

from fastapi import APIRouter

from lunisol.app.jobs import clearing_up
from lunisol.features.assignments import progress, report, setting, spreadsheet
from lunisol.features.assignments.types import (
    AssignmentChange,
    AssignmentPage,
    AssignmentView,
    NewAssignment,
    NewPractice,
    OwnAssignment,
    Report,
)
from lunisol.features.players.routes import Caller, CallerOrPupil, CsvResponse, Done, saved_as

router = APIRouter(tags=["classes"])

_ALL = "/classes/{class_id}/assignments"
_ONE = _ALL + "/{assignment_id}"


@dataclass(frozen=True)
class OwnAssignments:
    assignments: list[OwnAssignment]


@router.get("/me/assignments")
async def own_assignments(caller: CallerOrPupil) -> OwnAssignments:
    """A pupil's open work, newest first."""
    return OwnAssignments(await caller.read(progress.own_assignments))


@router.get(_ALL)
async def list_assignments(
    caller: Caller, class_id: str, cursor: str | None = None
) -> AssignmentPage:
    """Newest first, ten at a time."""
    return await caller.read(progress.list_assignments, class_id, cursor)


@router.post(_ALL)
async def create_assignment(caller: Caller, class_id: str, body: NewAssignment) -> AssignmentView:
    """By default it is Classic, for the whole class, from now, with the clue shown."""
    caller.spend(caller.site.throttles.games)
    made = await caller.change(setting.create_assignment, class_id, body)
    return await caller.read(progress.view_assignment, class_id, made)


@router.patch(_ONE)
async def change_assignment(
    caller: Caller, class_id: str, assignment_id: str, change: AssignmentChange
) -> AssignmentView:
    await caller.write(setting.change_assignment, class_id, assignment_id, change)
    return await caller.read(progress.view_assignment, class_id, assignment_id)


@router.delete(_ONE)
async def delete_assignment(caller: Caller, class_id: str, assignment_id: str) -> Done:
    """Its words and all its games are erased at once."""
    await caller.write(setting.delete_assignment, class_id, assignment_id)
    await clearing_up(caller.site.service)
    return Done()


@router.post(_ONE + "/practice")
async def practise_missed_words(
    caller: Caller, class_id: str, assignment_id: str, body: NewPractice
) -> AssignmentView:
    """A new assignment of the words that were missed, for the pupils who missed any."""
    caller.spend(caller.site.throttles.games)
    made = await caller.change(setting.practise_missed, class_id, assignment_id, body)
    return await caller.read(progress.view_assignment, class_id, made)


@router.get(_ONE + "/report")
async def assignment_report(caller: CallerOrPupil, class_id: str, assignment_id: str) -> Report:
    """For the class's teachers. To anyone else it is not found."""
    return await caller.read_slowly(report.report, class_id, assignment_id)


@router.get(_ONE + "/report.csv", response_class=CsvResponse)
async def assignment_report_csv(
    caller: Caller, class_id: str, assignment_id: str, separator: Literal[",", ";"] = ","
) -> CsvResponse:
    """A row for each pupil and word."""
    title, text = await caller.read_slowly(
        spreadsheet.report_csv, class_id, assignment_id, separator
    )
    return CsvResponse(text, headers=saved_as("report", title))
