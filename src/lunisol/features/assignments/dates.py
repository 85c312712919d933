"""An assignment's dates, which turn at the class's midnight."""

import datetime as dt

from lunisol.app.work import Work
from lunisol.features.assignments.queries.assignments import Assignment
from lunisol.features.assignments.types import Phase
from lunisol.features.classes import SchoolClass, zone_of


def today_in(work: Work, school_class: SchoolClass) -> dt.date:
    return work.now.astimezone(zone_of(work, school_class)).date()


def phase_of(assignment: Assignment, today: dt.date) -> Phase:
    if today < assignment.starts:
        return "coming"
    return "closed" if assignment.ends and assignment.ends < today else "open"


def deadline_of(
    work: Work, school_class: SchoolClass, assignment: Assignment
) -> dt.datetime | None:
    if assignment.ends is None:
        return None
    next_day = assignment.ends + dt.timedelta(days=1)
    return dt.datetime.combine(next_day, dt.time(), zone_of(work, school_class)).astimezone(dt.UTC)
