"""A room at one instant, and what each viewer is shown of it."""

import datetime as dt
from collections.abc import Sequence

from lunisol.app.work import Work
from lunisol.features.lists import blanked_clues
from lunisol.features.players import Player
from lunisol.features.rooms.access import Viewer, as_viewer
from lunisol.features.rooms.grids import counts_only, letterless
from lunisol.features.rooms.playing import anyone_starts_at
from lunisol.features.rooms.queries import deals, seats
from lunisol.features.rooms.queries.deals import RoomDeal
from lunisol.features.rooms.queries.rooms import Room
from lunisol.features.rooms.queries.seats import Progress
from lunisol.features.rooms.standings import Standing, standings
from lunisol.features.rooms.types import Hosting, RoomAnswer, RoomFacts, RoomPlayer, RoomView
from lunisol.rules.view import Status
from lunisol.variants import VARIANTS
from lunisol.words.language import load_language
from lunisol.words.lists import Entry

_AS_STORED = (
    *("id", "code", "kind", "variant", "language", "format", "rounds", "seconds", "boards"),
    *("own_words", "generated_names", "hide_grids", "scores", "locked"),
    *("round", "starts_at", "ends_at"),
)


def view_room(work: Work, player: Player, room_id: str) -> RoomView:
    room, viewer = as_viewer(work, player, room_id)
    return Scene(work, room).view(viewer, work.now)


class Scene:
    """What a room's views are made from. Only `facts` and the methods' answers may be shown."""

    def __init__(self, work: Work, room: Room, before: "Scene | None" = None) -> None:
        """If there were only moves since the scene `before`, only those seats are read."""
        self.room = room
        self.phase = room.phase(work.now)
        if before and before.room.base_revision == room.base_revision:
            moved = seats.progress(work.db, room, moved_after=before.room.revision)
            self._seats: dict[int, Progress] = before._seats | {it.number: it for it in moved}
        else:
            self._seats = {it.number: it for it in seats.progress(work.db, room)}
        present = list(self._seats.values())
        self.standings = {it.seat.player_id: it for it in standings(present, room.scores)}
        self.facts = self._facts(work, present)

    def view(self, viewer: Viewer, now: dt.datetime) -> RoomView:
        return RoomView(
            **vars(self.facts),
            now=now,
            host=self.hosting(viewer),
            game=self.game(viewer),
            you=self.you(viewer),
            players=self.players(for_host=viewer.hosts),
        )

    def is_current(self, revision: int, now: dt.datetime) -> bool:
        return revision == self.room.revision and self.room.phase(now) == self.phase

    def shows_players_as(self, other: "Scene") -> bool:
        """Whether `player` gives the same in both for any one standing."""
        room = self.room._replace(revision=other.room.revision)
        return (room, self.phase) == (other.room, other.phase)

    def admits(self, viewer: Viewer) -> bool:
        return viewer.hosts or viewer.player_id in self.standings

    def hosting(self, viewer: Viewer) -> Hosting | None:
        return Hosting(self.room.league_id, self.room.class_id) if viewer.hosts else None

    def game(self, viewer: Viewer) -> str | None:
        own = self.standings.get(viewer.player_id)
        return own.seat.game_id if own and self._status(own.seat) else None

    def you(self, viewer: Viewer) -> RoomPlayer | None:
        """One shared total is meant to take the place of any race."""
        own = self.standings.get(viewer.player_id)
        rank = None if own is None or self.room.scores == "total" else own.rank
        return own and self.player(Standing(own.seat, rank, public=True))

    def players(self, *, for_host: bool) -> list[RoomPlayer]:
        return [self.player(it, for_host=for_host) for it in self.standings.values()]

    def player(self, standing: Standing, *, for_host: bool = False) -> RoomPlayer:
        seat, rank, public = standing
        status, guesses, grid = self._status(seat), None, None
        if for_host and status and not self.room.hide_grids:
            guesses, grid = letterless(self.room.variant, seat.secrets, seat.moves)
        gained = seat.game_score if status is Status.WON else 0
        return RoomPlayer(
            seat=seat.number,
            name=seat.name,
            rank=rank if public else None,
            score=seat.score if public else None,
            solved=seat.solved,
            gained=gained if public else None,
            round=seat.round,
            status=status,
            guesses=guesses,
            grid=grid,
        )

    def _status(self, seat: Progress) -> Status | None:
        """A game whose time is up is lost, whether or not that has been stored yet."""
        if seat.game_status is None or seat.round < self.room.round or self.phase == "countdown":
            return None
        status = Status(seat.game_status)
        return Status.LOST if status is Status.PLAYING and self.phase != "playing" else status

    def _facts(self, work: Work, present: Sequence[Progress]) -> RoomFacts:
        room, ended = self.room, self.phase in ("between", "over")
        shown = self._shown_deals(work, present)
        length = len(shown[0].secrets[0]) if shown and room.format == "rounds" else None
        return RoomFacts(
            **{name: getattr(room, name) for name in _AS_STORED},
            counts_only=counts_only(room.variant),
            phase=self.phase,
            anyone_starts_at=anyone_starts_at(room, work.now),
            length=length,
            max_guesses=length and VARIANTS[room.variant].max_guesses(length, room.boards),
            clue=_clue(room, shown[0]) if shown and not ended else None,
            answers=[it for deal in shown for it in answers_of(room, deal)] if ended else [],
            player_count=len(present),
            finished=sum(self._status(it) in (Status.WON, Status.LOST) for it in present),
            total_score=sum(it.score for it in present if it.ranked),
            total_solved=sum(it.solved for it in present if it.ranked),
            next=room.next_id,
        )

    def _shown_deals(self, work: Work, present: Sequence[Progress]) -> list[RoomDeal]:
        """A round's once it has begun. In a sprint, those that were reached, once it is over."""
        if self.room.format == "sprint":
            return played_deals(work, self.room, present) if self.phase == "over" else []
        deal = (
            None
            if self.phase == "countdown"
            else deals.find(work.db, self.room.id, self.room.round)
        )
        return [deal] if deal else []


def played_deals(work: Work, room: Room, present: Sequence[Progress]) -> list[RoomDeal]:
    reached = max([room.round, *(it.round for it in present)])
    return deals.of_room(work.db, room.id)[:reached]


def answers_of(room: Room, deal: RoomDeal) -> list[RoomAnswer]:
    """The host's clue is a word's meaning, or else the language's definition."""
    language = load_language(room.language)
    return [
        RoomAnswer(deal.round, it.word, it.spelling, it.clue or language.definition(it.word))
        for it in deal.entries or [Entry(word, word) for word in deal.secrets]
    ]


def _clue(room: Room, deal: RoomDeal) -> str | None:
    """Only one that every player has from the start."""
    if room.clue_after != 0:
        return None
    entries = {it.word: it for it in deal.entries}
    return blanked_clues(deal.secrets, deal.secrets, entries, load_language(room.language)) or None
