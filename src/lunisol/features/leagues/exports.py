"""A league as spreadsheets. They hold no word and no grid, so they spoil nothing."""

import datetime as dt
from typing import Literal

from lunisol.app.spreadsheets import more_csv, to_csv
from lunisol.app.work import Work
from lunisol.features.leagues.access import as_member
from lunisol.features.leagues.queries import standings
from lunisol.features.leagues.queries.standings import MemberResult, Scope
from lunisol.features.leagues.standings import StandingsQuery, league_standings, scope_of
from lunisol.features.leagues.types import MOST_GAMES
from lunisol.features.players import Player

ROWS_AT_A_TIME = 1_200


class ExportQuery(StandingsQuery):
    separator: Literal[",", ";"] = ","


def standings_csv(work: Work, player: Player, league_id: str, asked: ExportQuery) -> str:
    ranked = league_standings(work, player, league_id, asked).entries
    rows = (
        (it.rank if it.played else None, it.name, it.score, it.played, it.won, _reference(it.id))
        for it in ranked
    )
    return to_csv(("rank", "name", "score", "played", "won", "player"), rows, asked.separator)


def results_pages(work: Work, player: Player, league_id: str, asked: ExportQuery) -> list[Scope]:
    """The dates asked for, in stretches that have about `ROWS_AT_A_TIME` results at most."""
    scope = scope_of(work, player, league_id, asked)
    begun, players = standings.extent(work.db, league_id)
    first = max(scope.first, begun).toordinal()
    last = min(scope.last, work.calendar.open_dates(work.now)[1]).toordinal()
    days, date = max(1, ROWS_AT_A_TIME // (players * MOST_GAMES)), dt.date.fromordinal
    return [
        scope._replace(first=date(start), last=date(min(start + days - 1, last)))
        for start in range(first, last + 1, days)
    ]


def results_header(separator: str) -> str:
    header = "date", "variant", "language", "name", "outcome", "guesses", "score", "player"
    return to_csv(header, (), separator)


def results_csv(work: Work, player: Player, page: Scope, separator: str) -> str:
    """It refuses once the league is gone, so that a download breaks off and is not just short."""
    as_member(work, player, page.league_id)
    first_open, _ = work.calendar.open_dates(work.now)
    return more_csv((_row(it, first_open) for it in standings.results_of(work.db, page)), separator)


def _row(it: MemberResult, first_open: dt.date) -> tuple[object, ...]:
    over = it.finished or it.date < first_open
    outcome = "won" if it.won else "lost" if over else "playing"
    guesses = it.guesses if it.finished else None
    game = it.date, it.variant, it.language
    return *game, it.name, outcome, guesses, it.score, _reference(it.player_id)


def _reference(player_id: str) -> str:
    """It tells guests apart and outlasts a new name. The letter keeps it from being a number."""
    return f"p{player_id[:8]}"
