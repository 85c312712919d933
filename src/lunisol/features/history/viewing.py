"""What members see of a league's reported results."""

import datetime as dt
from collections import Counter, defaultdict
from dataclasses import replace

from lunisol.app.ranking import ranks
from lunisol.app.work import Work
from lunisol.features.history.queries import pasted, reported
from lunisol.features.history.reading import LOSS, unless_lost
from lunisol.features.history.types import (
    DayResult,
    HistoryView,
    ReportedQuery,
    ReportedStanding,
    ReportedStandings,
)
from lunisol.features.leagues import as_member
from lunisol.features.players import Player


def view_history(work: Work, player: Player, league_id: str, timezone: str | None) -> HistoryView:
    as_member(work, player, league_id)
    today = work.calendar.today(work.now, timezone)
    guesses = reported.guesses_on(work.db, league_id, player.id, today)
    return HistoryView(
        *reported.span(work.db, league_id),
        pasting=pasted.is_allowed(work.db, league_id),
        today=DayResult(today, unless_lost(guesses)) if guesses else None,
    )


def reported_standings(
    work: Work, player: Player, league_id: str, asked: ReportedQuery
) -> ReportedStandings:
    as_member(work, player, league_id)
    since, until = asked.since or dt.date.min, asked.until or dt.date.max
    people: defaultdict[tuple[str | None, str | None], Counter[int]] = defaultdict(Counter)
    for it in reported.tallies(work.db, league_id, since, until):
        people[it.player_id, it.player_name or it.author_name][it.guesses] = it.games
    entries = [_standing(*who, games, player) for who, games in people.items()]
    entries.sort(key=lambda it: (-it.score, it.average, (it.name or "").casefold()))
    ranked = zip(ranks([it.score for it in entries]), entries, strict=True)
    return ReportedStandings([replace(entry, rank=rank) for rank, entry in ranked])


def _standing(
    player_id: str | None, name: str | None, games: Counter[int], viewer: Player
) -> ReportedStanding:
    """Scored as Classic is: 6 for a win in one guess, down to 1 for six."""
    guesses = sum(taken * count for taken, count in games.items())
    return ReportedStanding(
        rank=0,
        name=name,
        matched=player_id is not None,
        you=player_id == viewer.id,
        score=LOSS * games.total() - guesses,
        played=games.total(),
        wins=[games[taken] for taken in range(1, LOSS)],
        average=guesses / games.total(),
    )
