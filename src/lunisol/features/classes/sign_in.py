"""How a pupil gets in: by the class code and their pictures, or by their card.

A wrong guess must stay counted, and a refusal would undo that. So the use cases that count
return their refusal, and `counted` raises it after the commit.
"""

import math
from collections.abc import Callable
from datetime import timedelta
from typing import TypeVar

from lunisol.app.service import Service
from lunisol.app.short_codes import read_short_code
from lunisol.app.work import Work
from lunisol.features.classes import addresses
from lunisol.features.classes.access import class_of
from lunisol.features.classes.enrolling import no_such_pupil
from lunisol.features.classes.queries import classes, pupils
from lunisol.features.classes.queries.classes import SchoolClass
from lunisol.features.classes.queries.pupils import PupilRecord
from lunisol.features.classes.roll import pupils_of, seconds_until
from lunisol.features.classes.school_day import end_of_sign_in, zone_of
from lunisol.features.classes.types import (
    CardHolder,
    CardSignIn,
    OwnClass,
    PictureSignIn,
    PupilSignIn,
    Roll,
)
from lunisol.features.players import (
    Player,
    Token,
    Visit,
    admit_pupil,
    expiry_of,
    forgive,
    try_class_code,
    view_profile,
)
from lunisol.rules.refusal import RefusedError

T = TypeVar("T")

TRIES_BEFORE_A_PAUSE = 5
FIRST_PAUSE = timedelta(minutes=1)


async def counted(service: Service, use_case: Callable[[Work], T | RefusedError]) -> T:
    answer = await service.writing(use_case)
    if isinstance(answer, RefusedError):
        raise answer
    return answer


async def view_roll(service: Service, code: str, address: str) -> Roll:
    found = await counted(service, lambda work: _find_class(work, code, address))
    names = await service.reading(lambda work: pupils_of(work, found.id))
    return Roll(found.code, found.title, found.language, names)


def sign_in_with_pictures(work: Work, asked: PictureSignIn, visit: Visit) -> Token | RefusedError:
    found = _find_class(work, asked.code, visit.address)
    if isinstance(found, RefusedError):
        return found
    pupil = pupils.lock(work.db, found.id, asked.pupil)
    if pupil is None:
        raise no_such_pupil()
    if wait := seconds_until(work, pupil.paused_until):
        detail = f"Too many wrong pictures. Use the card, or wait {math.ceil(wait / 60)} min."
        raise RefusedError("rate_limited", detail, cause="paused", retry_after=wait)
    if asked.pictures != pupil.pictures.split():
        return _count_wrong_try(work, pupil)
    pupils.forget_wrong_tries(work.db, pupil.id)
    return _admit(work, found, pupil, asked, visit)


def describe_card(work: Work, card: str) -> CardHolder:
    found, pupil = _card_holder(work, card)
    return CardHolder(pupil.id, pupil.name, found.title)


def sign_in_with_card(work: Work, asked: CardSignIn, visit: Visit) -> Token:
    """A pause neither stops it nor is lifted by it."""
    found, pupil = _card_holder(work, asked.card)
    return _admit(work, found, pupil, asked, visit)


def view_own_class(work: Work, player: Player) -> OwnClass:
    found, name = class_of(work, player), str(view_profile(work, player).name)
    end = expiry_of(work.db, player.token_hash)
    seconds_left = seconds_until(work, end) if end else None
    return OwnClass(name, found.title, found.language, found.code, seconds_left)


def _find_class(work: Work, typed: str, address: str) -> SchoolClass | RefusedError:
    """An address that has guessed too much gets only the classes already known there."""
    found = classes.by_code(work.db, read_short_code(typed))
    if not (found and addresses.is_known(work, found.id, address)):
        attempt = try_class_code(work, address)
        if found is None:
            return RefusedError("not_found", "No class has this code.", cause="no_such_code")
        forgive(work, attempt)
    _check_open(found)
    if not addresses.is_fresh(work, found.id, address):
        addresses.note(work, found.id, address)
    return found


def _card_holder(work: Work, card: str) -> tuple[SchoolClass, PupilRecord]:
    pupil = pupils.lock_by_card(work.db, card)
    found = pupil and classes.of_pupil(work.db, pupil.id)
    if not (pupil and found):
        raise RefusedError("wrong_code", "This card is wrong or replaced.", cause="wrong_card")
    _check_open(found)
    return found, pupil


def _check_open(school_class: SchoolClass) -> None:
    if not school_class.sign_in_open:
        raise RefusedError("sign_in_closed", "The teacher has closed this class's sign-in.")


def _count_wrong_try(work: Work, pupil: PupilRecord) -> RefusedError:
    pauses, tries = divmod(pupil.wrong_tries + 1, TRIES_BEFORE_A_PAUSE)
    until = None if tries else work.now + FIRST_PAUSE * 2 ** (pauses - 1)
    pupils.change(work.db, pupil.id, wrong_tries=pupil.wrong_tries + 1, paused_until=until)
    detail = "These are not the pupil's pictures, in their order."
    return RefusedError("wrong_pictures", detail, paused_for=seconds_until(work, until))


def _admit(
    work: Work, school_class: SchoolClass, pupil: PupilRecord, asked: PupilSignIn, visit: Visit
) -> Token:
    until = None if asked.own_device else end_of_sign_in(work.now, zone_of(work, school_class))
    return admit_pupil(work, visit, pupil.id, until)
