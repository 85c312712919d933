"""Tokens, and whom they stand for."""

from datetime import timedelta

from lunisol.app.ids import hash_token, new_token, random_id
from lunisol.app.work import Work, Write
from lunisol.features.players.queries import accounts, devices
from lunisol.features.players.queries.devices import Player
from lunisol.rules.refusal import RefusedError

_VISIT_PRECISION = timedelta(days=1)


def create_guest(work: Work, device_label: str | None = None, *, confined: bool = False) -> str:
    """Make a player, and return the token of their first device."""
    player_id = random_id()
    accounts.add_guest(work.db, player_id, work.now, confined=confined)
    return add_device(work, player_id, device_label)


def add_device(work: Work, player_id: str, label: str | None = None) -> str:
    token = new_token()
    devices.add_device(work.db, player_id, hash_token(token), work.now, label)
    return token


def find_player(work: Work, token: str | None) -> Player | None:
    return devices.by_token(work.db, hash_token(token), work.now) if token else None


def authenticate(work: Work, token: str, expected: str | None = None) -> Player:
    player = find_expected(work, token, expected)
    if player is None:
        raise RefusedError("unauthorized", "This token is unknown, or was signed out.")
    return player


def find_expected(work: Work, token: str | None, expected: str | None) -> Player | None:
    """`expected` is the id of the player whom the caller means to act for, if they say."""
    player = find_player(work, token)
    if player and expected is not None and player.id != expected:
        raise RefusedError("wrong_player", "This device is signed in as another player.")
    return player


def player_gone() -> RefusedError:
    return RefusedError("unauthorized", "This player has just been merged or deleted.")


def note_visit(work: Work, player: Player) -> list[Write]:
    """What keeps an active guest from being purged: one write a day."""
    if work.now - player.seen_at <= _VISIT_PRECISION:
        return []
    return [lambda work: devices.mark_seen(work.db, player.token_hash, work.now)]
