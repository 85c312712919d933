"""Bringing totals and a streak over from another game."""

import datetime as dt

from lunisol.app.work import Work
from lunisol.features.players import Player
from lunisol.features.stats import queries
from lunisol.features.stats.queries import ImportRecord, Subject
from lunisol.features.stats.summary import find_subject
from lunisol.features.stats.tally import most_guesses
from lunisol.features.stats.types import NewImport
from lunisol.rules.choices import choose
from lunisol.rules.refusal import RefusedError, invalid
from lunisol.rules.variant import Mode, Variant
from lunisol.variants import VARIANTS

_EARLIEST = dt.date(2000, 1, 1)
_DAY = dt.timedelta(days=1)


def import_statistics(work: Work, player: Player, asked: NewImport) -> None:
    """Once for each variant and language."""
    subject = find_subject(player, asked.variant, asked.language)
    _check_guesses(VARIANTS[subject.variant], asked.guesses)
    record = ImportRecord(
        *subject,
        played=asked.played,
        won=asked.won,
        streak=asked.streak,
        best_streak=asked.best_streak,
        guesses=" ".join(map(str, asked.guesses)),
        until=_last_date(work, subject, asked),
    )
    if not queries.add_import(work.db, record):
        raise RefusedError("already_imported", "You have already imported figures for this game.")


def _check_guesses(variant: Variant, wins: list[int]) -> None:
    choose("mode", Mode.DAILY, variant.modes)
    fewest, most = variant.board_counts[0], most_guesses(variant)
    if len(wins) > most or any(wins[: fewest - 1]):
        raise invalid(f"A win in {variant.name} takes from {fewest} to {most} guesses.")


def _last_date(work: Work, subject: Subject, asked: NewImport) -> dt.date:
    today = work.calendar.today(work.now, asked.timezone)
    played_here = queries.daily_results(work.db, subject)
    latest = played_here[0].date - _DAY if played_here else today
    until = asked.until or min(latest, today - _DAY)
    if not _EARLIEST <= until <= latest:
        detail = f"The figures must end between {_EARLIEST} and {latest}, before any game here."
        raise RefusedError("bad_import_date", detail, latest=latest.isoformat())
    return until
