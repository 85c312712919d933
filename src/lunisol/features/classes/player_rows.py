"""What becomes of the classes that a player teaches. A pupil's row just goes with the pupil."""

from sqlalchemy import exists

from lunisol.app.work import Work
from lunisol.db.statements import hand_over
from lunisol.features.classes import tables
from lunisol.features.classes.queries import classes, teachers
from lunisol.features.classes.running import remove_class
from lunisol.features.classes.teaching import give_class
from lunisol.features.classes.types import ClassSummary
from lunisol.features.classes.viewing import list_classes
from lunisol.features.players import PlayerRows, Section, players


def _merge(work: Work, guest_id: str, account_id: str) -> None:
    hand_over(work.db, tables.teachers, guest_id, account_id, unless_same=("class_id",))
    owned = tables.classes.update().filter_by(owner_id=guest_id)
    work.db.execute(owned.values(owner_id=account_id))


def _delete(work: Work, player_id: str) -> None:
    """A class passes to its longest-standing co-teacher. With none, it goes, pupils and all."""
    for class_id in sorted(it.id for it in classes.of_teacher(work.db, player_id)):
        found = classes.lock(work.db, class_id)
        teachers.remove(work.db, class_id, player_id)
        if found is None or found.owner_id != player_id:
            continue
        if heir := next(iter(teachers.names(work.db, class_id)), None):
            give_class(work, class_id, heir)
        else:
            remove_class(work, class_id)


PLAYER_ROWS = PlayerRows(
    tables=(tables.classes, tables.teachers, tables.pupils),
    merge=_merge,
    delete=_delete,
    export=Section("classes", ClassSummary, list_classes),  # No code, and nothing about a child.
    belongings=lambda since: exists().where(tables.teachers.c.player_id == players.c.id),
)
