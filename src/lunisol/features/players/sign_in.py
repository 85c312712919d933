"""Getting a device into an account, by password or by a code from another device."""

from datetime import timedelta

from lunisol.app.service import Service
from lunisol.app.work import Work
from lunisol.features.players import attempts
from lunisol.features.players.codes import hash_code, new_code
from lunisol.features.players.merging import merge
from lunisol.features.players.passwords import lock_if_unchanged, prove_by_name
from lunisol.features.players.player_rows import games_played
from lunisol.features.players.pupils import refuse_pupil
from lunisol.features.players.queries import accounts, devices, link_codes
from lunisol.features.players.queries.accounts import Account
from lunisol.features.players.sharing import marked_devices, step_aside, would_be_missed
from lunisol.features.players.tokens import Player, add_device, find_expected
from lunisol.features.players.types import CodeSignIn, LinkCode, PasswordSignIn, Token, Visit
from lunisol.rules.refusal import RefusedError

CODE_LIFETIME = timedelta(minutes=10)


async def sign_in(service: Service, asked: PasswordSignIn, visit: Visit) -> Token:
    account = await prove_by_name(service, asked.name, asked.password, visit.address)
    return await service.writing(lambda work: _enter(work, account, visit, asked.merge))


def create_link_code(work: Work, player: Player) -> LinkCode:
    """It takes the place of the device's earlier code."""
    code = new_code(groups=2)
    link_codes.replace(work.db, player.token_hash, hash_code(code), work.now + CODE_LIFETIME)
    return LinkCode(code, int(CODE_LIFETIME.total_seconds()))


async def redeem_link_code(service: Service, asked: CodeSignIn, visit: Visit) -> Token:
    code_hash = hash_code(asked.code)

    def look_up(work: Work) -> Account | None:
        """Returns rather than refuses, which would undo the counting of a wrong code."""
        caller = find_expected(work, visit.token, visit.expected)
        attempt = attempts.try_code(work, caller.token_hash if caller else None, visit.address)
        owner = link_codes.owner(work.db, code_hash, work.now)
        if owner is None:
            return None
        attempts.forgive(work, attempt)
        return accounts.find(work.db, owner)

    def enter(work: Work, account: Account) -> Token:
        if not link_codes.use(work.db, code_hash):
            raise _wrong_code()
        return _enter(work, account, visit, asked.merge)

    account = await service.writing(look_up)
    if account is None:
        raise _wrong_code()
    return await service.writing(lambda work: enter(work, account))


def _enter(work: Work, account: Account, visit: Visit, merge_wanted: bool | None) -> Token:
    caller = find_expected(work, visit.token, visit.expected)
    lock_if_unchanged(work, account, *([caller.id] if caller else []))
    if caller:
        _leave(work, visit, caller, account, merge_wanted)
    # A player who was set aside here is signed in once, not twice.
    for earlier in marked_devices(work, visit):
        if earlier.id == account.id:
            devices.remove_device(work.db, earlier.token_hash)
    return Token(add_device(work, account.id, visit.device_label), account.id)


def _leave(
    work: Work, visit: Visit, caller: Player, account: Account, merge_wanted: bool | None
) -> None:
    """Deal with whoever was on the device."""
    if merge_wanted:
        refuse_pupil(caller)
    guest = accounts.find(work.db, caller.id)
    if guest is None or not guest.is_guest or guest.id == account.id:
        devices.remove_device(work.db, caller.token_hash)
    elif merge_wanted is False or not would_be_missed(work, guest):
        step_aside(work, visit, caller)
    elif merge_wanted:
        merge(work, guest, account)
    else:
        (games,) = accounts.read(work.db, guest.id, games_played(work.features))
        detail = "A guest has played here. Send `merge` to say whether that was you."
        raise RefusedError(
            "merge_undecided", detail, games=games, guest=guest.name, account=account.name
        )


def _wrong_code() -> RefusedError:
    return RefusedError("wrong_code", "This code is wrong, used or expired.")
