"""A player's name, and whether leaderboards show it."""

from typing import NamedTuple

from lunisol.app.work import Change, Work
from lunisol.features.players.names import give_name, read_name
from lunisol.features.players.queries import accounts
from lunisol.features.players.queries.accounts import Account
from lunisol.features.players.tokens import Player, player_gone
from lunisol.features.players.types import Profile, ProfileChange
from lunisol.rules.refusal import RefusedError


class ListingChanged(NamedTuple):
    """A player chose whether leaderboards show them."""

    player_id: str


def view_profile(work: Work, player: Player) -> Profile:
    account = own_account(work, player)
    return Profile(account.name, account.listed, has_password=account.password_hash is not None)


def change_profile(work: Work, player: Player, asked: ProfileChange) -> Change[Profile]:
    before = view_profile(work, player)
    name = None if asked.name is None else read_name(asked.name)
    listed = before.listed if asked.listed is None else asked.listed

    def store(work: Work) -> None:
        if name:
            give_name(work, player.id, name)
        if asked.listed:
            required_name(own_account(work, player))
        if asked.listed is not None:
            accounts.set_listed(work.db, player.id, asked.listed)
            work.emit(ListingChanged(player.id))

    return Change(Profile(name.text if name else before.name, listed, before.has_password), [store])


def own_account(work: Work, player: Player) -> Account:
    account = accounts.find(work.db, player.id)
    if account is None:
        raise player_gone()
    return account


def required_name(account: Account) -> str:
    if account.name is None:
        raise RefusedError("name_needed", "Choose a name first.")
    return account.name
