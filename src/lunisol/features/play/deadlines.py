"""A game past its deadline ends when it is next looked at, or else within a minute or so."""

from collections.abc import Iterator
from datetime import timedelta

from lunisol.app.jobs import PeriodicJob
from lunisol.app.service import Service
from lunisol.app.work import Change, Work
from lunisol.features.play.moving import end_if_overdue
from lunisol.features.play.queries import games
from lunisol.features.play.stored import StoredGame, own_record, restore
from lunisol.features.players import Player


def look_at_game(work: Work, player: Player, game_id: str) -> Change[StoredGame]:
    return end_if_overdue(work, restore(work, own_record(work, player, game_id)))


def _end_all(service: Service) -> Iterator[int]:
    while ended := service.change(_end_some).result():
        yield ended


def _end_some(work: Work) -> Change[int]:
    endings = [end_if_overdue(work, restore(work, it)) for it in games.overdue(work.db, work.now)]
    return Change(len(endings), [write for ending in endings for write in ending.writes])


END_OVERDUE_GAMES = PeriodicJob("end overdue games", timedelta(seconds=30), _end_all)
