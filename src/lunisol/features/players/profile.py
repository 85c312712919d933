"""A player's name, and whether leaderboards show it."""

from lunisol.app.service import Work
from lunisol.features.leaderboards.upkeep import after_listing_change
from lunisol.features.players.names import give_name, read_name
from lunisol.features.players.queries import accounts
from lunisol.features.players.queries.accounts import Account
from lunisol.features.players.tokens import Player, player_gone
from lunisol.features.players.types import Profile, ProfileChange
from lunisol.rules.refusal import RefusedError


def view_profile(work: Work, player: Player) -> Profile:
    account = own_account(work, player)
    return Profile(account.name, account.listed, has_password=account.password_hash is not None)


def change_profile(work: Work, player: Player, asked: ProfileChange) -> Profile:
    if asked.name is not None:
        give_name(work, player.id, read_name(asked.name))
    if asked.listed:
        required_name(own_account(work, player))
    if asked.listed is not None:
        accounts.set_listed(work.db, player.id, asked.listed)
        after_listing_change(work, player.id)
    return view_profile(work, player)


def own_account(work: Work, player: Player) -> Account:
    account = accounts.find(work.db, player.id)
    if account is None:
        raise player_gone()
    return account


def required_name(account: Account) -> str:
    if account.name is None:
        raise RefusedError("name_needed", "Choose a name first.")
    return account.name
