"""An assignment, as a contest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lunisol.app.work import Work
from lunisol.features.assignments.access import no_such_assignment
from lunisol.features.assignments.queries import assignments, attempts
from lunisol.features.assignments.queries.assignments import Assignment
from lunisol.features.assignments.spelling import shape
from lunisol.features.assignments.tables import KEY_PREFIX
from lunisol.features.assignments.types import AssignmentNote
from lunisol.features.assignments.words import playable, shown_list
from lunisol.features.play import Contest, ContestKind, ContestResults, GameRecord
from lunisol.rules.refusal import invalid
from lunisol.rules.view import Status
from lunisol.words.language import load_language
from lunisol.words.lists import Entry


@dataclass(frozen=True)
class AssignmentContest(Contest):
    id: str
    own_words = True
    refuses_blocked = True
    reviewed = False  # It would name words that the pupil has yet to play.

    @property
    def key(self) -> str:
        return KEY_PREFIX + self.id

    def accepts(self, work: Work, record: GameRecord, word: str) -> bool:
        if not self._find(work).dictionary_only:
            return True
        return bool(assignments.entries(work.db, self.id, only=[word]))

    def accents_count(self, work: Work) -> bool:
        return self._find(work).accents_count

    def entries(self, work: Work, record: GameRecord, words: Sequence[str]) -> Mapping[str, Entry]:
        return {it.word: it for it in assignments.entries(work.db, self.id, only=words)}

    def clue_after(self, work: Work, record: GameRecord) -> int | None:
        return self._find(work).clue_after

    def results(self, work: Work) -> ContestResults:
        raise invalid("Only the teachers see how others did in an assignment.")

    def note(self, work: Work, record: GameRecord) -> AssignmentNote:
        assignment, language = self._find(work), load_language(record.language)
        entries, word = playable(work, assignment), record.secrets
        entry = next((it for it in entries if it.word == word), Entry(word, word))
        letters = {letter for it in entries for letter in it.word}
        # `record` may be ahead of the database, by the move that is about to be stored.
        stored = attempts.found_words(work.db, self.key, record.player_id)
        found = stored | ({word} if record.status == Status.WON else set())
        return AssignmentNote(
            id=self.id,
            title=assignment.title,
            shape=shape(entry, language, accents_count=assignment.accents_count),
            first_letter=word[0] if assignment.first_letter else None,
            dictionary_only=assignment.dictionary_only,
            accents_count=assignment.accents_count,
            extra_letters="".join(sorted(letters.union(word).difference(language.alphabet))),
            words=shown_list(assignment, entries),
            size=len(entries),
            found=sum(it.word in found for it in entries),
            closed=record.deadline is not None and record.deadline <= work.now,
        )

    def _find(self, work: Work) -> Assignment:
        """It may have been deleted, with this game, since the game was read."""
        if found := assignments.find(work.db, self.id):
            return found
        raise no_such_assignment()


KIND = ContestKind("assignment", lambda key: AssignmentContest(key.removeprefix(KEY_PREFIX)))
