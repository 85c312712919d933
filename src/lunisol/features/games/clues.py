"""What a word's owner tells the player: a clue, and in the end the whole entry."""

from collections.abc import Sequence
from typing import NamedTuple

from lunisol.app.work import Work
from lunisol.features.games.types import AnswerEntry
from lunisol.features.lists import blanked_clues
from lunisol.features.play import StoredGame
from lunisol.words.language import load_language


class Clues(NamedTuple):
    clue: str | None = None
    clue_after: int | None = None
    entries: Sequence[AnswerEntry] = ()


def clues_of(work: Work, stored: StoredGame) -> Clues:
    record, contest, game = stored
    view = game.view
    words = view.ending.answers if view.ending else game.dealt
    entries = contest.entries(work, record, words)
    if not entries:
        return Clues()
    ending = view.ending and [AnswerEntry(it.word, it.spelling, it.clue) for it in entries.values()]
    unsolved = [word for word, board in zip(words, view.boards, strict=True) if not board.solved]
    clue = blanked_clues(words, unsolved, entries, load_language(record.language))
    after = contest.clue_after(work, record) if clue and game.variant.keeps_its_deal else None
    if after is None or after > view.guesses_made:
        due = after is not None and after < view.max_guesses and not view.ending
        return Clues(None, after if due else None, ending or ())
    return Clues(clue, None, ending or ())
