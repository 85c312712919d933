"""A league as spreadsheets. They hold no word and no grid, so they spoil nothing."""

from typing import Literal

from lunisol.app.spreadsheets import to_csv
from lunisol.app.work import Work
from lunisol.features.daily import is_settled
from lunisol.features.leagues.queries import standings
from lunisol.features.leagues.queries.standings import MemberResult
from lunisol.features.leagues.standings import StandingsQuery, league_standings, scope_of
from lunisol.features.players import Player


class ExportQuery(StandingsQuery):
    separator: Literal[",", ";"] = ","


def standings_csv(work: Work, player: Player, league_id: str, asked: ExportQuery) -> str:
    ranked = league_standings(work, player, league_id, asked).entries
    rows = (
        (it.rank if it.played else None, it.name, it.score, it.played, it.won, _reference(it.id))
        for it in ranked
    )
    return to_csv(("rank", "name", "score", "played", "won", "player"), rows, asked.separator)


def results_csv(work: Work, player: Player, league_id: str, asked: ExportQuery) -> str:
    results = standings.results_of(work.db, scope_of(work, player, league_id, asked))
    header = "date", "variant", "language", "name", "outcome", "guesses", "score", "player"
    return to_csv(header, (_row(work, it) for it in results), asked.separator)


def _row(work: Work, it: MemberResult) -> tuple[object, ...]:
    over = it.finished or is_settled(work, it.date)
    outcome = "won" if it.won else "lost" if over else "playing"
    guesses = it.guesses if it.finished else None
    game = it.date, it.variant, it.language
    return *game, it.name, outcome, guesses, it.score, _reference(it.player_id)


def _reference(player_id: str) -> str:
    """It tells guests apart and outlasts a new name. The letter keeps it from being a number."""
    return f"p{player_id[:8]}"
