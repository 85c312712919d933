"""What a class's teachers see of it."""

from lunisol.app.work import Change, Work
from lunisol.features.classes import addresses
from lunisol.features.classes.access import as_teacher
from lunisol.features.classes.queries import classes, pupils, teachers
from lunisol.features.classes.queries.pupils import PupilRecord
from lunisol.features.classes.roll import records_of, seconds_until
from lunisol.features.classes.types import ClassSummary, ClassView, PupilView, Teacher
from lunisol.features.players import Player


def list_classes(work: Work, player: Player) -> list[ClassSummary]:
    return [
        ClassSummary(
            id=it.id,
            title=it.title,
            language=it.language,
            owner=it.owner_id == player.id,
            size=pupils.count(work.db, it.id),
            co_taught=len(teachers.names(work.db, it.id)) > 1,
        )
        for it in classes.of_teacher(work.db, player.id)
    ]


def visit_class(work: Work, player: Player, class_id: str, address: str) -> Change[ClassView]:
    """Where the teacher is, the class soon will be."""
    view = view_class(work, player, class_id)
    if addresses.is_fresh(work, class_id, address):
        return Change(view)
    return Change(view, [lambda work: addresses.note(work, class_id, address)])


def view_class(work: Work, player: Player, class_id: str) -> ClassView:
    found = as_teacher(work, player, class_id)
    is_owner = found.owner_id == player.id
    signed_in = pupils.signed_in(work.db, class_id, work.now)
    return ClassView(
        id=found.id,
        title=found.title,
        language=found.language,
        timezone=found.timezone,
        code=found.code,
        sign_in_open=found.sign_in_open,
        owner=is_owner,
        invite=found.invite if is_owner and seconds_until(work, found.invite_expires_at) else None,
        teachers=[
            Teacher(id_, name, owner=id_ == found.owner_id, you=id_ == player.id)
            for id_, name in teachers.names(work.db, class_id).items()
        ],
        pupils=[_pupil(work, it, it.id in signed_in) for it in records_of(work, class_id)],
    )


def class_cards(work: Work, player: Player, class_id: str) -> list[PupilRecord]:
    return records_of(work, as_teacher(work, player, class_id).id)


def _pupil(work: Work, record: PupilRecord, signed_in: bool) -> PupilView:
    paused_for = seconds_until(work, record.paused_until)
    return PupilView(record.id, record.name, record.pictures.split(), paused_for, signed_in)
