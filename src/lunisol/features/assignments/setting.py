"""Setting an assignment, changing it and deleting it."""

import datetime as dt
from collections.abc import Collection, Sequence

from lunisol.app.calendar import FIRST_DATE, check_date
from lunisol.app.ids import dated_id
from lunisol.app.user_text import one_line
from lunisol.app.work import Change, StaleError, Work
from lunisol.features.assignments.access import in_class
from lunisol.features.assignments.dates import deadline_of, today_in
from lunisol.features.assignments.queries import assignments, attempts
from lunisol.features.assignments.queries.assignments import Assignment
from lunisol.features.assignments.types import AssignmentChange, NewAssignment, NewPractice
from lunisol.features.assignments.words import as_guessed, playable, typed_entries
from lunisol.features.classes import SchoolClass, as_teacher, lock_as_teacher, pupils_of
from lunisol.features.lists import select_entries
from lunisol.features.play import erase_pools
from lunisol.features.players import Player
from lunisol.library.vocabulary import find_language
from lunisol.rules.choices import choose
from lunisol.rules.refusal import RefusedError, invalid
from lunisol.rules.view import Status
from lunisol.variants import VARIANTS
from lunisol.words.lists import Entry

LONGEST_TITLE = 80
MOST_ASSIGNMENTS = 1_000
_FURTHEST_AHEAD = dt.timedelta(days=2 * 366)
_ONE_WORD_EACH = [
    name for name, it in VARIANTS.items() if it.keeps_its_deal and it.board_counts == (1,)
]


def create_assignment(
    work: Work, player: Player, class_id: str, asked: NewAssignment
) -> Change[str]:
    """Gives its id."""
    school_class = as_teacher(work, player, class_id)
    code, entries = _words_asked(work, player, school_class, asked)
    options = "clue_after", "dictionary_only", "show_list", "first_letter", "accents_count"
    new = Assignment(
        id=dated_id(work.now),
        class_id=school_class.id,
        title=_title(asked.title),
        variant=choose("variant", asked.variant, _ONE_WORD_EACH),
        language=code,
        starts=asked.starts or today_in(work, school_class),
        ends=asked.ends,
        whole_class=asked.pupils is None,
        request_id=asked.request_id,
        **asked.model_dump(include=set(options)),
    )
    _check_dates(work, school_class, new)
    if new.ends:
        _check_date(work, school_class, new.ends, earliest=today_in(work, school_class))
    words = as_guessed(entries, find_language(code), accents_count=new.accents_count)
    return _add(work, player, new, words, asked.pupils)


def practise_missed(
    work: Work, player: Player, class_id: str, assignment_id: str, asked: NewPractice
) -> Change[str]:
    """A new assignment like this one, of the words that were missed, for those who missed any."""
    school_class = as_teacher(work, player, class_id)
    old = in_class(work, school_class, assignment_id)
    assigned = assignments.pupil_ids(work.db, old)
    played = attempts.of_assignment(work.db, old.key)
    lost = [it for it in played if it.status is Status.LOST and it.pupil in assigned]
    missed = {it.word for it in lost}
    words = [it for it in playable(work, old) if it.word in missed]
    if not words:
        raise RefusedError("nothing_missed", "Nobody has missed a word of this assignment.")
    new = old._replace(
        id=dated_id(work.now),
        title=_title(asked.title),
        starts=today_in(work, school_class),
        ends=None,
        whole_class=False,
        request_id=asked.request_id,
    )
    return _add(work, player, new, words, {it.pupil for it in lost})


def change_assignment(
    work: Work, player: Player, class_id: str, assignment_id: str, asked: AssignmentChange
) -> None:
    """Games under way take the new last day. A pupil who is left out keeps their games."""
    school_class = lock_as_teacher(work, player, class_id)
    old = in_class(work, school_class, assignment_id)
    given = asked.model_fields_set
    new = old._replace(
        title=old.title if asked.title is None else _title(asked.title),
        starts=asked.starts or old.starts,
        ends=asked.ends if "ends" in given else old.ends,
        whole_class=asked.pupils is None if "pupils" in given else old.whole_class,
    )
    _check_dates(work, school_class, new)
    assignments.change(work.db, new)
    if "pupils" in given:
        _choose_pupils(work, new, asked.pupils)
    if new.ends != old.ends:
        deadline = deadline_of(work, school_class, new)
        attempts.move_deadline(work.db, new.key, deadline and max(deadline, work.now))


def delete_assignment(work: Work, player: Player, class_id: str, assignment_id: str) -> None:
    """With its games."""
    found = in_class(work, lock_as_teacher(work, player, class_id), assignment_id)
    assignments.remove(work.db, found.id)
    attempts.remove(work.db, found.key)
    erase_pools(work)


def _words_asked(
    work: Work, player: Player, school_class: SchoolClass, asked: NewAssignment
) -> tuple[str, Sequence[Entry]]:
    """Their language, and their entries."""
    if asked.list is None and asked.group is None and asked.words is not None:
        language = find_language(asked.language or school_class.language)
        return language.code, typed_entries(work, asked.words, language)
    if asked.list is None or asked.words is not None:
        raise invalid("Give either the words, or a kept list and perhaps one of its groups.")
    chosen = select_entries(work, player, asked.list, asked.group).answer
    return choose("language", asked.language, [chosen.language]), chosen.entries


def _add(
    work: Work,
    player: Player,
    new: Assignment,
    words: Sequence[Entry],
    pupils: Collection[str] | None,
) -> Change[str]:
    if made := assignments.made_by_request(work.db, new.class_id, new.request_id):
        return Change(made.id)

    def store(work: Work) -> None:
        lock_as_teacher(work, player, new.class_id)
        if assignments.made_by_request(work.db, new.class_id, new.request_id):
            raise StaleError
        if assignments.count(work.db, new.class_id) >= MOST_ASSIGNMENTS:
            detail = f"A class may have at most {MOST_ASSIGNMENTS:,} assignments."
            raise RefusedError("too_many_assignments", detail, limit=MOST_ASSIGNMENTS)
        assignments.add(work.db, new, words)
        _choose_pupils(work, new, pupils)

    return Change(new.id, [store])


def _choose_pupils(work: Work, assignment: Assignment, ids: Collection[str] | None) -> None:
    if ids is not None and not ids:
        raise invalid("Choose at least one pupil.", cause="no_pupils")
    if ids and not {it.id for it in pupils_of(work, assignment.class_id)}.issuperset(ids):
        raise invalid("One of the chosen pupils is not in the class.", cause="not_in_class")
    assignments.choose_pupils(work.db, assignment.id, set(ids or ()))


def _title(text: str) -> str:
    if title := one_line(text, "title", LONGEST_TITLE):
        return title
    raise invalid("An assignment needs a title.", cause="no_title")


def _check_dates(work: Work, school_class: SchoolClass, assignment: Assignment) -> None:
    _check_date(work, school_class, assignment.starts, earliest=FIRST_DATE)
    if assignment.ends:
        _check_date(work, school_class, assignment.ends, earliest=assignment.starts)


def _check_date(work: Work, school_class: SchoolClass, day: dt.date, earliest: dt.date) -> None:
    check_date(day, earliest, today_in(work, school_class) + _FURTHEST_AHEAD)
