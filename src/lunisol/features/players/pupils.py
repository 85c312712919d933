"""The players whom a teacher makes. Which class they are in is not known here."""

from collections.abc import Sequence
from datetime import datetime

from lunisol.app.ids import hash_token, random_id
from lunisol.app.work import Work
from lunisol.features.players.queries import accounts, devices
from lunisol.features.players.sharing import step_aside
from lunisol.features.players.tokens import Player, add_device, find_expected
from lunisol.features.players.types import Token, Visit
from lunisol.rules.refusal import RefusedError


def refuse_pupil(player: Player) -> None:
    if player.pupil:
        raise RefusedError("forbidden", "This is not open to pupils.", cause="not_for_pupils")


def create_pupils(work: Work, names: Sequence[str]) -> list[str]:
    """Their ids, in the same order."""
    by_id = {random_id(): name for name in names}
    if by_id:
        accounts.add_pupils(work.db, by_id, work.now)
    return list(by_id)


def admit_pupil(work: Work, visit: Visit, pupil_id: str, until: datetime | None) -> Token:
    """Whoever had the browser steps aside, and is never merged.

    A client that names no player may be keeping several tokens, so it has none signed out.
    """
    caller = find_expected(work, visit.token, visit.expected)
    account = caller and accounts.find(work.db, caller.id)
    if caller and account and (visit.expected or account.is_guest):
        step_aside(work, visit, caller)
    token = add_device(work, pupil_id)
    devices.set_expiry(work.db, hash_token(token), until)
    return Token(token, pupil_id)
