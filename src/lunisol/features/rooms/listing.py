"""The rooms that are open to a player now, and those that a league or class has played."""

from sqlalchemy import ColumnElement

from lunisol.app.work import Work
from lunisol.features.classes import as_teacher, class_of, classes_taught
from lunisol.features.leagues import as_member, leagues_of
from lunisol.features.players import Player
from lunisol.features.rooms import tables
from lunisol.features.rooms.access import Viewer, hosts
from lunisol.features.rooms.queries import rooms, seats
from lunisol.features.rooms.queries.rooms import Room
from lunisol.features.rooms.result_types import ClassRooms, LeagueRooms
from lunisol.features.rooms.results import results_of, summary
from lunisol.features.rooms.types import OpenRoom

_PAGE = 10
_ROOM = tables.rooms.c


def open_rooms(work: Work, player: Player) -> list[OpenRoom]:
    """Those that they host or sit in, and those of their leagues and class that they may join."""
    classes = [class_of(work, player)] if player.pupil else classes_taught(work.db, player.id)
    titles = {it.id: it.title for it in classes}
    titles |= {it.id: it.title for it in leagues_of(work.db, player.id)}
    theirs = rooms.involving(player.id) | _ROOM.league_id.in_(titles) | _ROOM.class_id.in_(titles)
    listed = []
    for room in rooms.newest_first(work.db, _ROOM.over_at > work.now, theirs, limit=_PAGE):
        seat, hosting = seats.find(work.db, room.id, player.id), hosts(work, player, room)
        seated = seat is not None and seat.presence == "here"
        title = titles.get(room.league_id or room.class_id or "")
        invited = title and not room.locked and not (seat and seat.presence == "removed")
        if hosting or seated or invited:
            facts = room.id, room.code, room.kind, title, room.variant, room.phase(work.now)
            listed.append(OpenRoom(*facts, hosting, seated))
    return listed


def league_rooms(work: Work, player: Player, league_id: str, cursor: str | None) -> LeagueRooms:
    page, following = _played(
        work, _ROOM.league_id == as_member(work, player, league_id).id, cursor
    )
    return LeagueRooms([summary(it, seats.progress(work.db, it)) for it in page], following)


def class_rooms(work: Work, player: Player, class_id: str, cursor: str | None) -> ClassRooms:
    page, following = _played(work, _ROOM.class_id == as_teacher(work, player, class_id).id, cursor)
    return ClassRooms(
        [results_of(work, it, Viewer(player.id, hosts=True)) for it in page], following
    )


def _played(
    work: Work, whose: ColumnElement[bool], cursor: str | None
) -> tuple[list[Room], str | None]:
    only = [
        whose,
        _ROOM.over_at <= work.now,
        _ROOM.round > 0,
        *([_ROOM.id < cursor] if cursor else []),
    ]
    found = rooms.newest_first(work.db, *only, limit=_PAGE + 1)
    return found[:_PAGE], found[_PAGE - 1].id if len(found) > _PAGE else None
