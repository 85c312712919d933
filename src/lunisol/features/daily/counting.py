"""Deciding which games count."""

from typing import NamedTuple

from lunisol.app.work import Work
from lunisol.features.daily.puzzles import Puzzle
from lunisol.features.daily.queries import outcomes, results
from lunisol.features.daily.queries.results import Result
from lunisol.features.play import GameBegun, GameEnded
from lunisol.rules.view import Status


class ResultSaved(NamedTuple):
    """A result was stored in place of any `replaced`. Its player is locked, and may be `listed`."""

    result: Result
    replaced: list[Result]
    listed: bool


def count_game(work: Work, event: GameBegun | GameEnded) -> None:
    """A dated game is a loss from its first move until it is won, all while its date is open."""
    record, puzzle = event
    if not isinstance(puzzle, Puzzle) or not work.calendar.is_open(puzzle.date, work.now):
        return
    finished = record.status != Status.PLAYING
    result = Result(
        record.player_id,
        **vars(puzzle),
        game_id=record.id,
        ranked=record.ranked,
        finished=finished,
        won=record.status == Status.WON,
        guesses=record.guesses,
        score=record.score if finished else 0,
    )
    replaced, listed = results.save(work.db, result)
    if result.is_server_wide:
        outcomes.count(work.db, [result], replaced)
    work.emit(ResultSaved(result, replaced, listed))
