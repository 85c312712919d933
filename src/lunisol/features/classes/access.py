"""Who teaches a class, and who is in it."""

from lunisol.app.work import Work
from lunisol.features.classes.queries import classes
from lunisol.features.classes.queries.classes import SchoolClass
from lunisol.features.players import Player
from lunisol.rules.refusal import RefusedError


def as_teacher(work: Work, player: Player, class_id: str) -> SchoolClass:
    """To anyone but its owner and co-teachers, a class is as absent as one that never was."""
    for found in classes.of_teacher(work.db, player.id, class_id):
        return found
    raise no_such_class()


def lock_as_teacher(work: Work, player: Player, class_id: str) -> SchoolClass:
    """As `as_teacher`, and other changes to the class wait until this transaction ends."""
    classes.lock(work.db, class_id)
    return as_teacher(work, player, class_id)


def lock_as_owner(work: Work, player: Player, class_id: str) -> SchoolClass:
    found = lock_as_teacher(work, player, class_id)
    if found.owner_id != player.id:
        detail = "Only the class's owner may do this."
        raise RefusedError("forbidden", detail, cause="not_class_owner")
    return found


def class_of(work: Work, player: Player) -> SchoolClass:
    """A pupil's class."""
    found = classes.of_pupil(work.db, player.id)
    if found is None:
        raise RefusedError("not_found", "You are not a pupil of any class.")
    return found


def no_such_class() -> RefusedError:
    return RefusedError("not_found", "You teach no class with this id.")
