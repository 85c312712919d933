"""Finding an assignment for its class's teachers, or for a pupil whom it is for."""

from lunisol.app.work import Work
from lunisol.features.assignments.queries import assignments
from lunisol.features.assignments.queries.assignments import Assignment
from lunisol.features.classes import SchoolClass
from lunisol.features.players import Player
from lunisol.rules.refusal import RefusedError


def in_class(work: Work, school_class: SchoolClass, assignment_id: str) -> Assignment:
    found = assignments.find(work.db, assignment_id)
    if found is None or found.class_id != school_class.id:
        raise no_such_assignment()
    return found


def set_for(work: Work, pupil: Player, assignment_id: str) -> Assignment:
    found = assignments.find(work.db, assignment_id)
    if found is None or pupil.id not in assignments.pupil_ids(work.db, found):
        raise no_such_assignment()
    return found


def no_such_assignment() -> RefusedError:
    return RefusedError("not_found", "You have no assignment with this id.")
