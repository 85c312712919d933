"""Deciding which games count, and adding them to the running totals."""

import datetime as dt
from collections.abc import Iterable
from functools import lru_cache

from lunisol.app.service import Work
from lunisol.features.daily.periods import Period
from lunisol.features.daily.queries import outcomes, results
from lunisol.features.daily.queries.results import Result
from lunisol.features.leaderboards import queries as boards
from lunisol.features.leaderboards.queries import Total
from lunisol.features.play.queries.games import GameRecord
from lunisol.features.players.tokens import player_gone
from lunisol.rules.view import Status, View

_PERIODS = tuple(Period)


def record_result(work: Work, record: GameRecord, after_move: View) -> None:
    """A dated game is a loss from its first move until it is won, all while its date is open."""
    finished = after_move.status is not Status.PLAYING
    if not (finished or after_move.turn == 1):
        return
    if record.date is None or not work.calendar.is_open(record.date, work.now):
        return
    result = Result(
        player_id=record.player_id,
        league=record.league,
        variant=record.variant,
        language=record.language,
        date=record.date,
        game_id=record.id,
        ranked=record.ranked,
        finished=finished,
        won=after_move.status is Status.WON,
        guesses=after_move.guesses_made,
        score=after_move.score if finished else 0,
    )
    entrant = results.save(work.db, result)
    if entrant is None:
        raise player_gone()
    if is_server_wide(result):
        replaced = [entrant.earlier] if entrant.earlier else []
        outcomes.count(work.db, [result], replaced)
        if entrant.listed:
            boards.add(work.db, result.player_id, totals_by_board([result], replaced))


def is_server_wide(result: Result) -> bool:
    return result.ranked and not result.league


@lru_cache(maxsize=4096)
def board_key(variant: str, language: str, period: Period, day: dt.date) -> str:
    """Date first, so that the boards in play sit together in an index."""
    return f"{period.around(day).first}/{period}/{variant}/{language}"


def totals_by_board(added: Iterable[Result], removed: Iterable[Result] = ()) -> dict[str, Total]:
    """What one player gains on each board. Boards that would not change are left out."""
    totals: dict[str, Total] = {}
    for sign, some_results in ((1, added), (-1, removed)):
        for it in some_results:
            for period in _PERIODS:
                board = board_key(it.variant, it.language, period, it.date)
                score, played, won = totals.get(board, (0, 0, 0))
                totals[board] = Total(score + sign * it.score, played + sign, won + sign * it.won)
    return {board: total for board, total in totals.items() if any(total)}
