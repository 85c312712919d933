"""A room, as a contest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lunisol.app.work import Work
from lunisol.features.play import Contest, ContestKind, ContestResults, GameRecord
from lunisol.features.rooms.queries import deals, rooms
from lunisol.features.rooms.tables import KEY_PREFIX
from lunisol.features.rooms.types import RoomNote
from lunisol.rules.refusal import RefusedError, invalid
from lunisol.words.lists import Entry


@dataclass(frozen=True)
class RoomContest(Contest):
    id: str

    @property
    def key(self) -> str:
        return KEY_PREFIX + self.id

    def accepts(self, work: Work, language: str, word: str) -> bool:
        """Never because it is one of the host's words, which could then be probed for."""
        room = rooms.find(work.db, self.id)
        return room is not None and not room.dictionary_only

    def entries(self, work: Work, record: GameRecord, words: Sequence[str]) -> Mapping[str, Entry]:
        deal = deals.find(work.db, self.id, record.round or 0)
        return {it.word: it for it in deal.entries} if deal else {}

    def clue_after(self, work: Work, record: GameRecord) -> int | None:
        room = rooms.find(work.db, self.id)
        return room.clue_after if room and record.started_at <= work.now else None

    def check_move(self, work: Work, record: GameRecord) -> None:
        if work.now < record.started_at:
            raise RefusedError("not_started", "Wait for the countdown to end.")

    def before_storing(self, work: Work) -> None:
        rooms.touch(work.db, self.id)

    def is_under_way(self, work: Work) -> bool:
        room = rooms.find(work.db, self.id)
        return room is not None and room.phase(work.now) != "over"

    def results(self, work: Work) -> ContestResults:
        raise invalid(f"A room has its own results, at /rooms/{self.id}/results.")

    def note(self, record: GameRecord) -> RoomNote:
        return RoomNote(self.id, record.round or 0)


KIND = ContestKind("room", lambda key: RoomContest(key.removeprefix(KEY_PREFIX)))
