"""Proving a password, and setting one.

Argon2 is too slow to run inside a transaction, so these use cases take the service and make
several. What they proved in one is checked to still hold in the last.
"""

from lunisol.app.service import Service
from lunisol.app.work import Work
from lunisol.features.players import attempts
from lunisol.features.players.hashing import hash_password, in_turn, verify_password
from lunisol.features.players.names import fold
from lunisol.features.players.profile import own_account, required_name, view_profile
from lunisol.features.players.queries import accounts, devices
from lunisol.features.players.queries.accounts import Account
from lunisol.features.players.tokens import authenticate
from lunisol.features.players.types import PasswordChange, Profile
from lunisol.rules.refusal import RefusedError

SHORTEST_PASSWORD = 8
LONGEST_PASSWORD = 256


async def prove_by_name(service: Service, name: str, password: str, address: str) -> Account:
    """An unknown name is treated, throttled and refused exactly as a wrong password is."""
    folded = fold(name[:LONGEST_PASSWORD])
    account = await service.reading(lambda work: accounts.by_name(work.db, folded))
    target = account.id if account else f"name {folded}"
    return await _prove(service, account, target, password, address)


async def prove_own(service: Service, token: str, password: str | None, address: str) -> Account:
    """The token's account, once its password, if it has one, is given."""
    account = await service.reading(lambda work: own_account(work, authenticate(work, token)))
    if account.password_hash is None:
        return account
    if password is None:
        raise RefusedError("wrong_password", "This needs your current password.")
    return await _prove(service, account, account.id, password, address)


def lock_if_unchanged(work: Work, proved: Account, *others: str) -> None:
    """Lock the account, and any others, unless its password has changed since it was proved."""
    account = accounts.lock(work.db, proved.id, *others).get(proved.id)
    if account is None or account.password_hash != proved.password_hash:
        raise _wrong_password()


async def set_password(
    service: Service, token: str, asked: PasswordChange, address: str
) -> Profile:
    """A change, unlike a first password, signs out the other devices."""
    account = await prove_own(service, token, asked.old_password, address)
    _check_choice(asked.password, required_name(account))
    password_hash = await in_turn(lambda: hash_password(asked.password))

    def store(work: Work) -> Profile:
        lock_if_unchanged(work, account)
        player = authenticate(work, token)
        accounts.set_password(work.db, player.id, password_hash)
        if account.password_hash:
            devices.remove_devices(work.db, player.id, keep=player.token_hash)
        return view_profile(work, player)

    return await service.writing(store)


async def _prove(
    service: Service, account: Account | None, target: str, password: str, address: str
) -> Account:
    def check() -> Account:
        # Counted when its turn comes, so that being turned away by a crowd costs no try.
        attempt = service.submit(lambda work: attempts.try_password(work, target, address)).result()
        if not verify_password(account.password_hash if account else None, password) or not account:
            raise _wrong_password()
        service.submit(lambda work: attempts.forgive(work, attempt)).result()
        return account

    return await in_turn(check)


def _check_choice(password: str, name: str) -> None:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        detail = f"A password has {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters."
    elif fold(password) == fold(name):
        detail = "The password can't be your name."
    else:
        return
    raise RefusedError("bad_password", detail, shortest=SHORTEST_PASSWORD, longest=LONGEST_PASSWORD)


def _wrong_password() -> RefusedError:
    return RefusedError("wrong_password", "The name or the password is wrong.")
