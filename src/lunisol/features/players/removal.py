"""Deleting players."""

from lunisol.app.jobs import clearing_up
from lunisol.app.service import Service
from lunisol.app.work import Work
from lunisol.features.players.passwords import lock_if_unchanged, prove_own
from lunisol.features.players.player_rows import PlayerRows
from lunisol.features.players.queries import accounts


async def delete_account(service: Service, token: str, password: str | None, address: str) -> None:
    account = await prove_own(service, token, password, address)

    def delete(work: Work) -> None:
        lock_if_unchanged(work, account)
        remove_player(work, account.id)

    await service.writing(delete)
    await clearing_up(service)


def remove_player(work: Work, player_id: str) -> None:
    accounts.lock(work.db, player_id)
    for rows in work.features.declared(PlayerRows):
        if rows.delete:
            rows.delete(work, player_id)
    accounts.remove(work.db, player_id)
