"""A room's results as CSV, with a row for each player and round."""

from collections.abc import Iterator, Sequence

from lunisol.app.spreadsheets import to_csv
from lunisol.app.work import Work
from lunisol.features.players import Player
from lunisol.features.rooms.result_types import RoomResults
from lunisol.features.rooms.results import room_results

_HEADER = "player", "rank", "total", "round", "word", "outcome", "guesses", "score", "seconds"


def results_csv(work: Work, player: Player, room_id: str, separator: str) -> tuple[str, str]:
    """A title for the file, and the text."""
    results = room_results(work, player, room_id)
    return f"room {results.ended_at.date()}", to_csv(_HEADER, _rows(results), separator)


def _rows(results: RoomResults) -> Iterator[Sequence[object]]:
    """Seconds are whole, since a decimal point is not every spreadsheet's."""
    words = {it.round: " ".join(each.spelling for each in it.answers) for it in results.words}
    for player in results.players:
        who = (player.pupil or player).name, player.rank, player.score
        if not player.games:
            yield *who, *[None] * (len(_HEADER) - len(who))
        for it in player.games:
            seconds = None if it.seconds is None else round(it.seconds)
            yield *who, it.round, words.get(it.round), it.status, it.guesses, it.score, seconds
