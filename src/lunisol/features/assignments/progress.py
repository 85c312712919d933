"""How far assignments have come, for teachers and for each pupil."""

import datetime as dt

from lunisol.app.work import Work
from lunisol.features.assignments.access import in_class
from lunisol.features.assignments.dates import phase_of, today_in
from lunisol.features.assignments.queries import assignments, attempts
from lunisol.features.assignments.queries.assignments import Assignment
from lunisol.features.assignments.types import AssignmentPage, AssignmentView, OwnAssignment
from lunisol.features.assignments.words import playable, shown_list
from lunisol.features.classes import as_teacher, class_of
from lunisol.features.players import Player

PAGE = 10
MOST_SHOWN_TO_A_PUPIL = 12
_NEWEST_STAY = 2


def list_assignments(
    work: Work, player: Player, class_id: str, cursor: str | None
) -> AssignmentPage:
    today = today_in(work, as_teacher(work, player, class_id))
    found = assignments.page(work.db, class_id, cursor, PAGE + 1)
    views = [view_of(work, it, today) for it in found[:PAGE]]
    return AssignmentPage(views, views[-1].id if len(found) > PAGE else None, today)


def view_assignment(
    work: Work, player: Player, class_id: str, assignment_id: str
) -> AssignmentView:
    school_class = as_teacher(work, player, class_id)
    return view_of(work, in_class(work, school_class, assignment_id), today_in(work, school_class))


def view_of(work: Work, assignment: Assignment, today: dt.date) -> AssignmentView:
    words = [it.word for it in playable(work, assignment)]
    found = _found_by_each(work, assignment, words)
    shown = assignment._asdict().keys() & AssignmentView.__dataclass_fields__
    return AssignmentView(
        **{name: getattr(assignment, name) for name in shown},
        phase=phase_of(assignment, today),
        pupils=None if assignment.whole_class else sorted(found),
        size=len(words),
        assigned=len(found),
        finished=sum(count == len(words) for count in found.values()),
        found=sum(found.values()),
    )


def own_assignments(work: Work, pupil: Player) -> list[OwnAssignment]:
    """Newest first: the open ones that are unfinished, and the latest even if they are finished."""
    school_class = class_of(work, pupil)
    offered = assignments.open_to(work.db, school_class.id, pupil.id, today_in(work, school_class))
    sizes = assignments.sizes(work.db, [it.id for it in offered])
    wins = attempts.wins_by_key(work.db, pupil.id, [it.key for it in offered])
    unfinished = [it for it in offered[_NEWEST_STAY:] if wins[it.key] < sizes.get(it.id, 0)]
    shown = [*offered[:_NEWEST_STAY], *unfinished][:MOST_SHOWN_TO_A_PUPIL]
    return [_own(work, it, pupil) for it in shown]


def _own(work: Work, assignment: Assignment, pupil: Player) -> OwnAssignment:
    entries = playable(work, assignment)
    found = _found_by_each(work, assignment, [it.word for it in entries])
    return OwnAssignment(
        id=assignment.id,
        title=assignment.title,
        variant=assignment.variant,
        language=assignment.language,
        ends=assignment.ends,
        size=len(entries),
        found=found.get(pupil.id, 0),
        class_size=len(entries) * len(found),
        class_found=sum(found.values()),
        words=shown_list(assignment, entries),
    )


def _found_by_each(work: Work, assignment: Assignment, words: list[str]) -> dict[str, int]:
    found = attempts.found_by_pupil(work.db, assignment.key, words)
    return {it: found[it] for it in assignments.pupil_ids(work.db, assignment)}
