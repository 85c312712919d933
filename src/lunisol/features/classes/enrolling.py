"""Adding, changing and removing a class's pupils."""

from collections.abc import Iterable, Sequence

from lunisol.app.ids import random_id
from lunisol.app.work import Work
from lunisol.features.classes.access import lock_as_teacher
from lunisol.features.classes.pictures import unused_pictures
from lunisol.features.classes.queries import pupils
from lunisol.features.classes.types import ClassView
from lunisol.features.classes.viewing import view_class
from lunisol.features.players import (
    Player,
    create_pupils,
    fold,
    remove_devices,
    remove_player,
    set_pupil_name,
    tidy_name,
)
from lunisol.rules.refusal import RefusedError

MOST_PUPILS = 200
LONGEST_NAME = 40


def add_pupils(work: Work, player: Player, class_id: str, names: Sequence[str]) -> ClassView:
    enrol(work, lock_as_teacher(work, player, class_id).id, names)
    return view_class(work, player, class_id)


def enrol(work: Work, class_id: str, typed: Sequence[str]) -> list[str]:
    """All of them or none. Gives their ids."""
    present = pupils.of_class(work.db, class_id)
    check_size(len(present) + len(typed))
    ids = create_pupils(work, _new_names(typed, (it.name for it in present)))
    pictures = unused_pictures(it.pictures for it in present)
    pupils.add(work.db, class_id, [(it, next(pictures), random_id()) for it in ids])
    return ids


def check_size(size: int) -> None:
    if size > MOST_PUPILS:
        detail = f"A class may have at most {MOST_PUPILS} pupils, and this would have {size}."
        raise RefusedError("class_full", detail, limit=MOST_PUPILS, size=size)


def rename_pupil(work: Work, player: Player, class_id: str, pupil_id: str, typed: str) -> ClassView:
    _lock_pupil(work, player, class_id, pupil_id)
    others = (it.name for it in pupils.of_class(work.db, class_id) if it.id != pupil_id)
    (name,) = _new_names([typed], others)
    set_pupil_name(work.db, pupil_id, name)
    return view_class(work, player, class_id)


def renew_pictures(work: Work, player: Player, class_id: str, pupil_id: str) -> ClassView:
    """The old card stops working, and the pupil is signed out everywhere."""
    _lock_pupil(work, player, class_id, pupil_id)
    pictures = next(unused_pictures(it.pictures for it in pupils.of_class(work.db, class_id)))
    pupils.change(work.db, pupil_id, pictures=pictures, card=random_id())
    pupils.forget_wrong_tries(work.db, pupil_id)
    remove_devices(work.db, pupil_id)
    return view_class(work, player, class_id)


def lift_pause(work: Work, player: Player, class_id: str, pupil_id: str) -> ClassView:
    _lock_pupil(work, player, class_id, pupil_id)
    pupils.forget_wrong_tries(work.db, pupil_id)
    return view_class(work, player, class_id)


def remove_pupil(work: Work, player: Player, class_id: str, pupil_id: str) -> ClassView:
    _lock_pupil(work, player, class_id, pupil_id)
    remove_player(work, pupil_id)
    return view_class(work, player, class_id)


def no_such_pupil() -> RefusedError:
    return RefusedError("not_found", "The class has no pupil with this id.", cause="no_such_pupil")


def _lock_pupil(work: Work, player: Player, class_id: str, pupil_id: str) -> None:
    lock_as_teacher(work, player, class_id)
    if pupils.lock(work.db, class_id, pupil_id) is None:
        raise no_such_pupil()


def _new_names(typed: Sequence[str], present: Iterable[str]) -> list[str]:
    """A child must be able to tell their own name from the others in the class."""
    taken, names = set(map(fold, present)), [tidy_name(it, LONGEST_NAME) for it in typed]
    for name in names:
        if fold(name) in taken:
            detail = f"Two pupils would be called “{name}”. Add an initial to one."
            raise RefusedError("name_taken", detail, cause="same_name", name=name)
        taken.add(fold(name))
    return names
