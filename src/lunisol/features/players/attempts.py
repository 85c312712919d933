"""Limits on guessing passwords and codes.

An attempt is counted as a failure before it is checked, and forgiven if it proves right, so
attempts sent side by side get no extra turns. One that is refused rolls back and counts nothing.
"""

import math
from datetime import timedelta

from lunisol.app.ids import hash_token
from lunisol.app.work import Work
from lunisol.features.players.queries import failures
from lunisol.features.players.queries.failures import Count, FailureCounter
from lunisol.rules.refusal import RefusedError

WINDOW = timedelta(minutes=15)

PASSWORDS_PER_ACCOUNT = 50
PASSWORDS_PER_ACCOUNT_AND_ADDRESS = 10
# A school is one address. So a noisy one is not shut out, but gets fewer tries at each account.
NOISY_ADDRESS = 100
PASSWORDS_PER_ACCOUNT_AND_NOISY_ADDRESS = 2

CODES_PER_DEVICE = 10
CODES_PER_ADDRESS_WITHOUT_DEVICE = 30
CODES_PER_ADDRESS = 1000

CLASS_CODES_PER_ADDRESS = 60

ROOM_CODES_PER_PLAYER = 20
ROOM_CODES_PER_ADDRESS = 200

Attempt = tuple[FailureCounter, ...]


def try_password(work: Work, account: str, address: str) -> Attempt:
    """`account` is a player's id, or the name that was given if it is nobody's."""
    attempt = from_address, at_account, from_address_at_account = (
        _counter("any password", address),
        _counter(account, "anywhere"),
        _counter(account, address),
    )
    noisy = _count(work, from_address).total > NOISY_ADDRESS
    tries = PASSWORDS_PER_ACCOUNT_AND_NOISY_ADDRESS if noisy else PASSWORDS_PER_ACCOUNT_AND_ADDRESS
    _spend(work, at_account, PASSWORDS_PER_ACCOUNT)
    _spend(work, from_address_at_account, tries)
    return attempt


def try_code(work: Work, device: str | None, address: str) -> Attempt:
    attempt = from_address, from_device = (
        _counter("any code", address),
        _counter("any code", device or f"no device at {address}"),
    )
    _spend(work, from_address, CODES_PER_ADDRESS)
    _spend(work, from_device, CODES_PER_DEVICE if device else CODES_PER_ADDRESS_WITHOUT_DEVICE)
    return attempt


def try_class_code(work: Work, address: str) -> Attempt:
    from_address = _counter("any class code", address)
    _spend(work, from_address, CLASS_CODES_PER_ADDRESS)
    return (from_address,)


def try_room_code(work: Work, player_id: str, address: str | None) -> Attempt:
    """Without an address, only the player's own wrong tries stand in the way."""
    limits = {_counter("any room code", player_id): ROOM_CODES_PER_PLAYER}
    if address is not None:
        limits[_counter("any room code", address)] = ROOM_CODES_PER_ADDRESS
    for counter, allowed in limits.items():
        _spend(work, counter, allowed)
    return tuple(limits)


def forgive(work: Work, attempt: Attempt) -> None:
    for counter in attempt:
        failures.take_back(work.db, counter)


def unlock(work: Work, player_id: str) -> None:
    failures.forget(work.db, hash_token(player_id))


def _counter(target: str, source: str) -> FailureCounter:
    """Hashed, since people sometimes type their password where the name goes."""
    return FailureCounter(hash_token(target), hash_token(source))


def _count(work: Work, counter: FailureCounter) -> Count:
    return failures.add(work.db, counter, work.now, work.now + WINDOW)


def _spend(work: Work, counter: FailureCounter, allowed: int) -> None:
    count = _count(work, counter)
    if count.total > allowed:
        wait = math.ceil((count.expires_at - work.now).total_seconds())
        detail = f"Too many wrong tries. Try again in {math.ceil(wait / 60)} min."
        raise RefusedError("rate_limited", detail, retry_after=wait)
