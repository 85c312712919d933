"""Argon2id, on few enough threads that a flood of sign-ins takes neither memory nor the game."""

import asyncio
import secrets
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from lunisol.rules.refusal import RefusedError
from lunisol.words.normal_forms import normal_form

T = TypeVar("T")

MOST_WAITING = 128

_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_thread = ThreadPoolExecutor(1, thread_name_prefix="argon2")
_places = threading.BoundedSemaphore(MOST_WAITING)


def hash_password(password: str) -> str:
    return _hasher.hash(_as_any_keyboard_types(password))


def verify_password(password_hash: str | None, password: str) -> bool:
    """It takes as long to say that there is no password as to say that this is the wrong one."""
    if password_hash is None:
        hash_password(secrets.token_hex())
        return False
    try:
        return _hasher.verify(password_hash, _as_any_keyboard_types(password))
    except VerifyMismatchError:
        return False


async def in_turn(job: Callable[[], T]) -> T:
    """Run a job that hashes, after those before it, or refuse it if too many are waiting."""
    if not _places.acquire(blocking=False):
        raise RefusedError("unavailable", "Too many people are signing in. Try again in a moment.")
    future = _thread.submit(job)
    future.add_done_callback(lambda _: _places.release())
    return await asyncio.wrap_future(future)


def _as_any_keyboard_types(password: str) -> str:
    return normal_form("NFKC", password)
