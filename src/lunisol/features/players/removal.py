"""Deleting players, and rows that have expired."""

from lunisol.app.service import Service, Work
from lunisol.app.steps import transact
from lunisol.features.leaderboards import upkeep as standings_upkeep
from lunisol.features.players.passwords import hold, prove_own
from lunisol.features.players.queries import accounts, failures, invites, link_codes


async def delete_account(service: Service, token: str, password: str | None, address: str) -> None:
    account = await prove_own(service, token, password, address)

    def delete(work: Work) -> None:
        hold(work, account)
        remove_player(work, account.id)

    await transact(service, delete)


def remove_player(work: Work, player_id: str) -> None:
    accounts.lock(work.db, player_id)
    standings_upkeep.before_removal(work, player_id)
    accounts.remove(work.db, player_id)


def purge_expired(work: Work) -> int:
    """Delete link codes, invites and failure counts that no longer matter, and say how many."""
    return sum(
        purge(work.db, work.now) for purge in (link_codes.purge, invites.purge, failures.purge)
    )
