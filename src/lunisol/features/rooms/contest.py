"""A room, as a contest."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lunisol.app.work import Work
from lunisol.features.play import Contest, ContestKind, ContestResults, GameRecord, Played
from lunisol.features.rooms.queries import deals, games, rooms
from lunisol.features.rooms.tables import KEY_PREFIX
from lunisol.features.rooms.types import RoomNote
from lunisol.rules.refusal import RefusedError
from lunisol.words.lists import Entry


@dataclass(frozen=True)
class RoomContest(Contest):
    id: str

    @property
    def key(self) -> str:
        return KEY_PREFIX + self.id

    def accepts(self, work: Work, record: GameRecord, word: str) -> bool:
        """Any letters or none: were only the host's words accepted, they could be probed for."""
        room, deal = rooms.find(work.db, self.id), deals.find(work.db, self.id, record.round or 0)
        return bool(room and deal and (deal.outside_dictionary or not room.dictionary_only))

    def entries(self, work: Work, record: GameRecord, words: Sequence[str]) -> Mapping[str, Entry]:
        deal = deals.find(work.db, self.id, record.round or 0)
        return {it.word: it for it in deal.entries} if deal else {}

    def clue_after(self, work: Work, record: GameRecord) -> int | None:
        room = rooms.find(work.db, self.id)
        return room.clue_after if room and record.started_at <= work.now else None

    def check_move(self, work: Work, record: GameRecord) -> None:
        if work.now < record.started_at:
            raise RefusedError("not_started", "Wait for the countdown to end.")

    def before_storing(self, work: Work, record: GameRecord) -> None:
        rooms.touch_seat(work.db, self.id, record.player_id)

    def is_under_way(self, work: Work) -> bool:
        room = rooms.find(work.db, self.id)
        return room is not None and room.phase(work.now) != "over"

    def results_beside(self, work: Work, own: GameRecord) -> ContestResults:
        """Without names, which the room's own results have."""
        records = (it for it in games.of_room(work.db, self.key) if it.round == own.round)
        outcomes = Counter(Played(None, True, it).outcome for it in records)
        return ContestResults(own.variant, own.language, own.secrets.split(), outcomes, closed=True)

    def note(self, record: GameRecord) -> RoomNote:
        return RoomNote(self.id, record.round or 0)


KIND = ContestKind("room", lambda key: RoomContest(key.removeprefix(KEY_PREFIX)))
