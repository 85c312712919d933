"""Making a guest part of an account."""

from lunisol.app.work import Work
from lunisol.features.players.names import give_name
from lunisol.features.players.player_rows import BeforeMerge, PlayerRows
from lunisol.features.players.queries import accounts
from lunisol.features.players.queries.accounts import Account


def merge(work: Work, guest: Account, account: Account) -> None:
    """What the account has stays, and the guest's rows fill the gaps. Both must be locked."""
    assert not any(it.pupil for it in (guest, account)), "A pupil is never merged."
    name = None if account.name else accounts.name_of(work.db, guest.id)
    afterwards = [it.look(work, guest.id, account.id) for it in work.features.declared(BeforeMerge)]
    for rows in work.features.declared(PlayerRows):
        if rows.merge:
            rows.merge(work, guest.id, account.id)
    for write in afterwards:
        write(work)
    accounts.remove(work.db, guest.id)
    if name:
        give_name(work, account.id, name)
