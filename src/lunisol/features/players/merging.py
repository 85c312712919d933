"""Making a guest part of an account."""

import datetime as dt

from lunisol.app.service import Work
from lunisol.features.leaderboards import upkeep as standings_upkeep
from lunisol.features.leagues.queries import members
from lunisol.features.players.names import give_name, read_name
from lunisol.features.players.queries import accounts, merging
from lunisol.features.players.queries.accounts import Account


def merge(work: Work, guest: Account, account: Account) -> None:
    """The account's games all stay, and the guest's fill the gaps. Both must be locked.

    The guest's devices are signed out rather than moved: they never proved they may come in.
    """
    ranked_from = _first_ranked_date(work, guest)
    with standings_upkeep.merging(work, guest.id, account.id):
        merging.move_games(work.db, guest.id, account.id)
        merging.move_results(work.db, guest.id, account.id, ranked_from)
        merging.move_imports(work.db, guest.id, account.id)
        merging.move_challenges(work.db, guest.id, account.id)
        merging.unrank_chosen_words(work.db, guest.id, account.id)
        accounts.remove(work.db, guest.id)
    if guest.name and not account.name:
        give_name(work, account.id, read_name(guest.name))


def _first_ranked_date(work: Work, guest: Account) -> dt.date:
    """A merge can't add to boards that have settled, but a league keeps what it has counted."""
    first_open, _ = work.calendar.open_dates(work.now)
    return min([first_open, *(each.since for each in members.of_player(work.db, guest.id))])
