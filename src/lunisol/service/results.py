"""Deciding which games count."""

from lunisol.rules.view import Status, View
from lunisol.service.core import Work
from lunisol.store import results
from lunisol.store.games import GameRecord
from lunisol.store.results import Result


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
    results.save(work.db, result)
