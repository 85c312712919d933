"""A report as CSV, with a row for each pupil and word."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from lunisol.app.spreadsheets import to_csv
from lunisol.app.work import Work
from lunisol.features.assignments.report import report
from lunisol.features.assignments.types import GameResult, Report
from lunisol.features.players import Player
from lunisol.rules.view import Status

_HEADER = "pupil", "word", "outcome", "guesses", "times missed", "wrong guesses"


def report_csv(
    work: Work, player: Player, class_id: str, assignment_id: str, separator: str
) -> tuple[str, str]:
    """The assignment's title, and the text."""
    made = report(work, player, class_id, assignment_id)
    return made.assignment.title, to_csv(_HEADER, _rows(made), separator)


def _rows(made: Report) -> Iterator[Sequence[object]]:
    games = defaultdict[tuple[str, str], list[GameResult]](list)
    for it in made.results:
        games[it.pupil, it.word].append(it)
    for pupil in made.pupils:
        for word in made.words:
            yield pupil.name, word.spelling, *_outcome(games[pupil.id, word.word])


def _outcome(games: Sequence[GameResult]) -> Sequence[object]:
    missed = sum(it.status is Status.LOST for it in games)
    wrong = " ".join(guess for it in games for guess in it.guesses if guess != it.word)
    if games and games[-1].status is Status.WON:
        return "found", len(games[-1].guesses), missed, wrong
    return "missed" if missed else "playing" if games else "not tried", None, missed, wrong
