"""Taking turns in one browser. A player with no password is set aside there, and can come back."""

from lunisol.app.ids import hash_token, new_token
from lunisol.app.work import Work
from lunisol.db.schema import EPOCH
from lunisol.features.players.invites import admit_guest
from lunisol.features.players.player_rows import games_played, has_belongings
from lunisol.features.players.queries import accounts, devices
from lunisol.features.players.queries.accounts import Account
from lunisol.features.players.tables import players
from lunisol.features.players.tokens import Player, authenticate, find_expected, find_player
from lunisol.features.players.types import Person, Token, Visit, WhoIsHere
from lunisol.rules.refusal import RefusedError


def who_is_here(work: Work, visit: Visit) -> WhoIsHere:
    caller = find_player(work, visit.token)
    current = _describe(work, caller) if caller else None
    others = [_describe(work, it) for it in set_aside_players(work, visit, caller)]
    if visit.expected in (None, *(it.id for it in (current, *others) if it)):
        return WhoIsHere(current, others, None)
    missing = accounts.find(work.db, str(visit.expected))
    if missing is None:
        return WhoIsHere(current, others, "gone")
    if missing.pupil:
        return WhoIsHere(current, others, "pupil")
    return WhoIsHere(current, others, "guest" if missing.is_guest else "account")


def set_aside_players(work: Work, visit: Visit, caller: Player | None) -> list[Player]:
    """Whoever has set a password since, on any device, needs it to come back."""
    found = {it.id: it for it in marked_devices(work, visit) if not caller or it.id != caller.id}
    return [it for it in found.values() if _is_guest(accounts.find(work.db, it.id))]


def marked_devices(work: Work, visit: Visit) -> list[Player]:
    """A device stays marked after its player is back, so that a lost answer loses nobody."""
    if visit.browser is None:
        return []
    hashes = hash_token(visit.browser.key), hash_token(visit.browser.old_token or "")
    return devices.set_aside_in(work.db, *hashes)


def become_guest(work: Work, visit: Visit, invite: str | None) -> Token:
    """A client that names no player may know of no other way to get a set-aside guest back."""
    caller = find_expected(work, visit.token, visit.expected)
    if visit.expected is None and (waiting := set_aside_players(work, visit, caller)):
        return resume(work, visit, waiting[0].id)
    if caller and visit.expected:
        step_aside(work, visit, caller)
    token = admit_guest(work, invite, visit.device_label)
    return Token(token, authenticate(work, token).id)


def resume(work: Work, visit: Visit, player_id: str) -> Token:
    """The device gets a new token, since only the hash of its last is known."""
    caller = find_expected(work, visit.token, visit.expected)
    found = next((it for it in set_aside_players(work, visit, caller) if it.id == player_id), None)
    token = new_token()
    if not (found and devices.change_token(work.db, found.token_hash, hash_token(token), work.now)):
        raise RefusedError("not_found", "No such player is set aside in this browser.")
    _mark(work, visit, hash_token(token))
    if caller:
        step_aside(work, visit, caller)
    return Token(token, player_id)


def step_aside(work: Work, visit: Visit, caller: Player) -> None:
    """An account or a pupil is signed out, since a password or pictures bring them back."""
    account = accounts.find(work.db, caller.id)
    if account is None or not account.is_guest:
        devices.remove_device(work.db, caller.token_hash)
    elif visit.keep or would_be_missed(work, account):
        _mark(work, visit, caller.token_hash)


def would_be_missed(work: Work, guest: Account) -> bool:
    belongings = has_belongings(work.features, EPOCH)
    return bool(guest.name or accounts.read(work.db, guest.id, belongings)[0])


def _is_guest(account: Account | None) -> bool:
    return account is not None and account.is_guest


def _mark(work: Work, visit: Visit, token_hash: str) -> None:
    if visit.browser:
        devices.set_aside(work.db, token_hash, hash_token(visit.browser.key))


def _describe(work: Work, player: Player) -> Person:
    facts = players.c.name, players.c.password_hash.is_not(None), games_played(work.features)
    name, has_password, games = accounts.read(work.db, player.id, *facts)
    return Person(player.id, name, has_password, games, player.seen_at, player.pupil)
