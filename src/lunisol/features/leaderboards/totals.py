"""Keeping each listed player's totals equal to the sum of their results."""

import datetime as dt
from collections.abc import Iterable
from functools import lru_cache

from lunisol.app.work import Work
from lunisol.features.daily import Period, Result, ResultSaved, server_wide
from lunisol.features.leaderboards import queries
from lunisol.features.leaderboards.queries import Total
from lunisol.features.leaderboards.tables import totals
from lunisol.features.players import ListingChanged, PlayerRows, lock_player

_PERIODS = tuple(Period)


def add_result(work: Work, event: ResultSaved) -> None:
    if event.listed and event.result.is_server_wide:
        queries.add(work.db, event.result.player_id, gains([event.result], event.replaced))


def follow_listing(work: Work, event: ListingChanged) -> None:
    _recount(work, event.player_id)


@lru_cache(maxsize=4096)
def leaderboard_key(variant: str, language: str, period: Period, day: dt.date) -> str:
    """Date first, so that the leaderboards in play sit together in an index."""
    return f"{period.around(day).first}/{period}/{variant}/{language}"


def gains(added: Iterable[Result], removed: Iterable[Result] = ()) -> dict[str, Total]:
    """What one player gains on each leaderboard. Those that would not change are left out."""
    sums: dict[str, Total] = {}
    for sign, some_results in ((1, added), (-1, removed)):
        for it in some_results:
            for period in _PERIODS:
                key = leaderboard_key(it.variant, it.language, period, it.date)
                score, played, won = sums.get(key, (0, 0, 0))
                sums[key] = Total(score + sign * it.score, played + sign, won + sign * it.won)
    return {key: total for key, total in sums.items() if any(total)}


def _recount(work: Work, player_id: str) -> None:
    listed = lock_player(work.db, player_id)
    queries.withdraw(work.db, player_id)
    if listed:
        queries.add(work.db, player_id, gains(server_wide(work.db, player_id)))


def _merge(work: Work, guest_id: str, account_id: str) -> None:
    queries.withdraw(work.db, guest_id)
    _recount(work, account_id)


PLAYER_ROWS = PlayerRows(
    tables=(totals,),
    merge=_merge,
    delete=lambda work, player_id: queries.withdraw(work.db, player_id),
    export=None,  # Totals only repeat results.
    belongings=None,
)
