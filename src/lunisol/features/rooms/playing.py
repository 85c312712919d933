"""A round under way: its games, its clock and its end. The caller holds the room's lock."""

import datetime as dt
from collections.abc import Sequence

from lunisol.app.ids import dated_id
from lunisol.app.work import Listener, Work
from lunisol.features.play import GameEnded, GameRecord, add_game, unplayed_state
from lunisol.features.rooms.contest import RoomContest
from lunisol.features.rooms.queries import deals, games, rooms, seats
from lunisol.features.rooms.queries.rooms import Room
from lunisol.rules.variant import Mode
from lunisol.variants import VARIANTS

COUNTDOWN = dt.timedelta(seconds=3)
IDLE = dt.timedelta(hours=2)
"""A room in which no round is started for this long is over."""
HOST_AWAY = dt.timedelta(minutes=5)


def start_round(work: Work, room: Room) -> None:
    starts_at = work.now + COUNTDOWN
    room = room._replace(round=room.round + 1, starts_at=starts_at)
    room = _set_end(work, room, starts_at + dt.timedelta(seconds=room.seconds))
    deal(work, room, room.round, [it.player_id for it in seats.present(work.db, room.id)])


def deal(work: Work, room: Room, round: int, player_ids: Sequence[str]) -> None:
    """Give these players their game of a round, unless they have it or there is no such round."""
    dealt = deals.find(work.db, room.id, round)
    if dealt is None or room.starts_at is None:
        return
    # In rounds a latecomer is on everyone's clock.
    started_at = max(room.starts_at, work.now) if room.format == "sprint" else room.starts_at
    for player_id in player_ids:
        record = GameRecord(
            id=dated_id(work.now),
            player_id=player_id,
            contest=room.key,
            round=round,
            variant=room.variant,
            language=room.language,
            mode=Mode.ROOM.value,
            date=None,
            ranked=False,
            secrets=" ".join(dealt.secrets),
            pool=dealt.pool,
            started_at=started_at,
            deadline=room.ends_at,
            **unplayed_state(VARIANTS[room.variant], dealt.secrets, work.now),
        )
        add_game(work.db, record)
        seats.recount(work.db, room, player_id)


def move_end(work: Work, room: Room, ends_at: dt.datetime) -> Room:
    """Of the round that is running."""
    games.move_deadline(work.db, room, ends_at)
    return _set_end(work, room._replace(starts_at=min(room.starts_at or ends_at, ends_at)), ends_at)


def end_if_all_finished(work: Work, room: Room) -> None:
    if room.is_running(work.now) and seats.all_finished(work.db, room):
        move_end(work, room, work.now)


def end_room(work: Work, room: Room) -> None:
    if room.is_running(work.now):
        move_end(work, room, work.now)
    rooms.change(work.db, room.id, over_at=min(room.over_at, work.now))


def anyone_starts_at(room: Room, now: dt.datetime) -> dt.datetime | None:
    """From when the players may go on without their host. Pupils wait for the teacher."""
    waiting = room.phase(now) == "between" and room.kind != "class"
    return room.ends_at + HOST_AWAY if waiting and room.ends_at else None


def _set_end(work: Work, room: Room, ends_at: dt.datetime) -> Room:
    is_last = room.format == "sprint" or room.round == room.rounds
    over_at = ends_at if is_last else ends_at + IDLE
    clock = {"starts_at": room.starts_at, "ends_at": ends_at, "over_at": over_at}
    rooms.change(work.db, room.id, round=room.round, **clock)
    return room._replace(ends_at=ends_at, over_at=over_at)


def _count_game(work: Work, ended: GameEnded) -> None:
    record, contest = ended
    if isinstance(contest, RoomContest) and (room := rooms.find(work.db, contest.id)):
        seats.recount(work.db, room, record.player_id)
        if room.format == "sprint" and room.is_running(work.now):
            deal(work, room, (record.round or 0) + 1, [record.player_id])
        end_if_all_finished(work, room)


COUNT_GAMES = Listener(GameEnded, _count_game)
