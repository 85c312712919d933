"""Making a guest part of an account."""

from lunisol.service import standings_upkeep
from lunisol.service.accounts.names import give_name, read_name
from lunisol.service.core import Work
from lunisol.store import accounts, merging
from lunisol.store.accounts import Account


def merge(work: Work, guest: Account, account: Account) -> None:
    """The account's games all stay, and the guest's fill the gaps. Both must be locked.

    The guest's devices are signed out rather than moved: they never proved they may come in.
    """
    first_open, _ = work.calendar.open_dates(work.now)
    with standings_upkeep.merging(work, guest.id, account.id):
        merging.move_games(work.db, guest.id, account.id)
        merging.move_results(work.db, guest.id, account.id, first_open)
        merging.move_imports(work.db, guest.id, account.id)
        merging.move_challenges(work.db, guest.id, account.id)
        merging.unrank_chosen_words(work.db, guest.id, account.id)
        accounts.remove(work.db, guest.id)
    if guest.name and not account.name:
        give_name(work, account.id, read_name(guest.name))
