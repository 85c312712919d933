"""What becomes of a player's results, and of the words that they chose."""

import datetime as dt
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from sqlalchemy import exists, select

from lunisol.app.work import Work
from lunisol.features.daily.queries import outcomes
from lunisol.features.daily.queries.results import server_wide
from lunisol.features.daily.tables import PUZZLE, deals, puzzle_key, results
from lunisol.features.play import games, unrank
from lunisol.features.players import PlayerRows, players


@dataclass(frozen=True)
class RanksKept:
    """Gives dates from which a feature has counted a guest's results, and so needs them ranked."""

    since: Callable[[Work, str], Iterable[dt.date]]


def _merge(work: Work, guest_id: str, account_id: str) -> None:
    before = server_wide(work.db, guest_id, account_id)
    _move_results(work, guest_id, account_id)
    work.db.execute(deals.update().filter_by(chosen_by=guest_id).values(chosen_by=account_id))
    _unrank_chosen_words(work, account_id)
    unranked = select(results.c.game_id).where(results.c.player_id == account_id, ~results.c.ranked)
    unrank(work.db, account_id, games.c.id.in_(unranked))
    outcomes.count(work.db, added=server_wide(work.db, account_id), removed=before)


def _move_results(work: Work, guest_id: str, account_id: str) -> None:
    """Those of the games that moved. A merge can't add to a date that has closed."""
    first_open, _ = work.calendar.open_dates(work.now)
    kept = (day for it in work.features.declared(RanksKept) for day in it.since(work, guest_id))
    ranked = results.c.ranked & (results.c.date >= min([first_open, *kept]))
    moved = results.c.game_id.in_(select(games.c.id).where(games.c.player_id == account_id))
    statement = results.update().where(results.c.player_id == guest_id, moved)
    work.db.execute(statement.values(player_id=account_id, ranked=ranked))


def _unrank_chosen_words(work: Work, player_id: str) -> None:
    """The account knew the answer on any date whose word either of the two chose."""
    chosen = select(*deals.c[PUZZLE]).where(deals.c.chosen_by == player_id)
    keys = [puzzle_key(*row) for row in work.db.execute(chosen)]
    unrank(work.db, player_id, games.c.contest.in_(keys))
    same_puzzle = chosen.where(*(deals.c[name] == results.c[name] for name in PUZZLE)).exists()
    own = results.update().where(results.c.player_id == player_id, same_puzzle)
    work.db.execute(own.values(ranked=False))


def _delete(work: Work, player_id: str) -> None:
    outcomes.count(work.db, removed=server_wide(work.db, player_id))


PLAYER_ROWS = PlayerRows(
    tables=(results, deals),
    merge=_merge,
    delete=_delete,
    export=None,  # A result only repeats its game.
    belongings=lambda since: exists().where(results.c.player_id == players.c.id),
)
