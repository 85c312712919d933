"""What the operator can do to any player."""

from lunisol.app.service import Service
from lunisol.app.user_text import one_line
from lunisol.app.work import Work
from lunisol.features.players import attempts
from lunisol.features.players.codes import new_code
from lunisol.features.players.hashing import hash_password
from lunisol.features.players.names import LONGEST_NAME, fold, give_name, read_name
from lunisol.features.players.player_rows import games_played
from lunisol.features.players.queries import accounts, devices
from lunisol.features.players.queries.accounts import Account, RosterRow
from lunisol.rules.refusal import RefusedError


def list_players(work: Work, *, with_guests: bool) -> list[RosterRow]:
    return accounts.roster(work.db, games_played(work.features), with_guests=with_guests)


def find_account(work: Work, name_or_id: str) -> Account:
    wanted = one_line(name_or_id, "name or id", LONGEST_NAME)
    found = accounts.find(work.db, wanted) or accounts.by_name(work.db, fold(wanted))
    if found is None:
        raise RefusedError("not_found", f"No player has the name or id {wanted!r}.")
    if found.pupil:
        raise RefusedError("forbidden", "This is a pupil, whom only their teachers can change.")
    return found


def rename(service: Service, name_or_id: str, new_name: str) -> str:
    name = read_name(new_name)
    with service.write() as work:
        give_name(work, find_account(work, name_or_id).id, name)
    return name.text


def reset_password(service: Service, name_or_id: str) -> str:
    """Make up a password, sign out every device and lift any lock-out."""
    password = new_code(groups=3).lower()
    password_hash = hash_password(password)
    with service.write() as work:
        account = find_account(work, name_or_id)
        if account.name is None:
            raise RefusedError("name_needed", "This guest has no name to sign in by: rename first.")
        accounts.set_password(work.db, account.id, password_hash)
        devices.remove_devices(work.db, account.id)
        attempts.unlock(work, account.id)
    return password
