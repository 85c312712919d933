"""Members pasting the day's result, while their group is moving over."""

from lunisol.app.work import Work
from lunisol.features.history.queries import pasted
from lunisol.features.history.reading import Message, results_in
from lunisol.features.history.types import DayResult, HistoryChange, Paste
from lunisol.features.leagues import lock_as_member, lock_as_owner
from lunisol.features.players import Player
from lunisol.rules.refusal import RefusedError, invalid


def allow_pasting(work: Work, player: Player, league_id: str, asked: HistoryChange) -> None:
    lock_as_owner(work, player, league_id)
    pasted.allow(work.db, league_id, asked.pasting)


def paste_result(work: Work, player: Player, league_id: str, asked: Paste) -> DayResult:
    """It replaces what the member has pasted for that date."""
    lock_as_member(work, player, league_id)
    if not pasted.is_allowed(work.db, league_id):
        raise RefusedError("pasting_closed", "The league's owner has not turned pasting on.")
    found = results_in(Message(None, asked.text))
    results = {DayResult(it.date, it.guesses) for it in found if not it.reason}
    if len(results) != 1:
        raise invalid("Paste one result, such as 'Wordle 1,234 4/6'.", cause="not_one_result")
    (result,) = results
    first, last = work.calendar.open_dates(work.now)
    if not first <= result.date <= last:
        detail = f"That result is for {result.date}. Only today's can be pasted."
        raise invalid(detail, cause="not_todays_result")
    pasted.put(work.db, league_id, player.id, result.date, result.guesses)
    return result
