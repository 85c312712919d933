"""A game past its deadline ends when its player asks for its view, or else at the next tick."""

from collections.abc import Iterator
from datetime import timedelta

from lunisol.app.jobs import PeriodicJob
from lunisol.app.service import Service
from lunisol.app.work import Change, Work
from lunisol.features.play.moving import end_if_overdue
from lunisol.features.play.queries import games
from lunisol.features.play.stored import StoredGame, load_game, own_record
from lunisol.features.players import Player


def look_at_game(work: Work, player: Player, game_id: str) -> Change[StoredGame]:
    return end_if_overdue(work, load_game(work, own_record(work, player, game_id)))


def _end_all(service: Service) -> Iterator[int]:
    while ended := service.change(_end_some).result():
        yield ended


def _end_some(work: Work) -> Change[int]:
    endings = [end_if_overdue(work, load_game(work, it)) for it in games.overdue(work.db, work.now)]
    return Change(len(endings), [write for ending in endings for write in ending.writes])


END_OVERDUE_GAMES = PeriodicJob("end overdue games", timedelta(seconds=30), _end_all)
