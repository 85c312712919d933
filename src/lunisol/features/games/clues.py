"""What a word's owner tells the player: a clue, and in the end the whole entry."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lunisol.app.work import Work
from lunisol.features.games.types import AnswerEntry
from lunisol.features.play import StoredGame
from lunisol.words.language import Language, load_language
from lunisol.words.lists import Entry, hide_word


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
    clue = _blanked(words, unsolved, entries, load_language(record.language))
    after = contest.clue_after(work, record) if clue and game.variant.keeps_its_deal else None
    if after is None or after > view.guesses_made:
        due = after is not None and after < view.max_guesses and not view.ending
        return Clues(None, after if due else None, ending or ())
    return Clues(clue, None, ending or ())


def _blanked(
    words: Sequence[str], wanted: Sequence[str], entries: Mapping[str, Entry], language: Language
) -> str:
    """With several boards, a numbered line for each. One board's clue may hold another's word."""
    lines = []
    for number, word in enumerate(words, 1):
        if word in wanted and word in entries and (clue := entries[word].clue):
            for hidden in wanted:
                clue = hide_word(clue, entries.get(hidden) or Entry(hidden, hidden), language)
            # A translation may be the word itself, and a bare blank is no clue.
            if clue.strip("_ "):
                lines.append(f"{number}. {clue}" if len(words) > 1 else clue)
    return "\n".join(lines)
