"""How a room ended: by player and by word."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from lunisol.app.work import Work
from lunisol.features.classes import pupils_of
from lunisol.features.play import GameRecord, refuse_if_under_way
from lunisol.features.players import Player
from lunisol.features.rooms.access import Viewer, as_viewer, hosts, is_member
from lunisol.features.rooms.contest import RoomContest
from lunisol.features.rooms.queries import games, rooms, seats
from lunisol.features.rooms.queries.deals import RoomDeal
from lunisol.features.rooms.queries.rooms import Room
from lunisol.features.rooms.queries.seats import Progress
from lunisol.features.rooms.result_types import (
    RoomGameResult,
    RoomPlayerResult,
    RoomResults,
    RoomRoundResult,
    RoomSummary,
)
from lunisol.features.rooms.standings import standings
from lunisol.features.rooms.viewing import answers_of, played_deals
from lunisol.rules.view import Status


def room_results(work: Work, player: Player, room_id: str) -> RoomResults:
    """Also for the members of its league who were not there."""
    room = rooms.find(work.db, room_id)
    if room and is_member(work, player, room):
        viewer = Viewer(player.id, hosts(work, player, room))
    else:
        room, viewer = as_viewer(work, player, room_id)
    refuse_if_under_way(work, RoomContest(room.id))
    return results_of(work, room, viewer)


def results_of(work: Work, room: Room, viewer: Viewer) -> RoomResults:
    """The host has everyone's. A player has their own, and those that the room shows."""
    present, records = seats.progress(work.db, room), _records_by_player(work, room)
    told = pupils_of(work, room.class_id) if room.class_id and viewer.hosts else []
    pupils, scores = {it.id: it for it in told}, "all" if viewer.hosts else room.scores
    players = [
        RoomPlayerResult(
            seat=seat.number,
            name=seat.name,
            you=seat.player_id == viewer.player_id,
            pupil=pupils.get(seat.player_id),
            rank=None if scores == "total" else rank,
            score=seat.score,
            solved=seat.solved,
            seconds=seat.milliseconds / 1000,
            games=[_game(it, viewer) for it in records[seat.player_id]],
        )
        for seat, rank, public in standings(present, scores)
        if public or seat.player_id == viewer.player_id
    ]
    counted = [it for seat in present if seat.ranked for it in records[seat.player_id]]
    words = [_round(room, deal, counted) for deal in played_deals(work, room, present)]
    return RoomResults(**vars(summary(room, present)), players=players, words=words)


def summary(room: Room, present: Sequence[Progress]) -> RoomSummary:
    placed = standings(present, room.scores)
    winners = [it.seat for it in placed if it.public and it.rank == 1 and it.seat.score]
    return RoomSummary(
        id=room.id,
        variant=room.variant,
        language=room.language,
        format=room.format,
        ended_at=room.ends_at or room.over_at,
        player_count=len(present),
        total_score=sum(it.score for it in present if it.ranked),
        total_solved=sum(it.solved for it in present if it.ranked),
        winners=[it.name for it in winners],
        best_score=winners[0].score if winners else 0,
    )


def _records_by_player(work: Work, room: Room) -> defaultdict[str, list[GameRecord]]:
    """A sprint's last word was not played if time ran out before its first guess."""
    records = defaultdict[str, list[GameRecord]](list)
    for record in games.of_room(work.db, room.key):
        if (
            room.format == "rounds"
            or record.guesses
            or record.ended_at not in (None, record.deadline)
        ):
            records[record.player_id].append(record)
    return records


def _game(record: GameRecord, viewer: Viewer) -> RoomGameResult:
    won = record.status == Status.WON
    taken = (
        (record.ended_at - record.started_at).total_seconds() if won and record.ended_at else None
    )
    return RoomGameResult(
        round=record.round or 0,
        status=Status.WON if won else Status.LOST,
        guesses=record.guesses,
        score=record.score if won else 0,
        seconds=taken,
        game=record.id if record.player_id == viewer.player_id else None,
    )


def _round(room: Room, deal: RoomDeal, records: Sequence[GameRecord]) -> RoomRoundResult:
    played = [it for it in records if it.round == deal.round]
    wins = [it.guesses for it in played if it.status == Status.WON]
    mean = round(fmean(wins), 2) if wins else None
    return RoomRoundResult(deal.round, answers_of(room, deal), len(played), len(wins), mean)
