"""Words that are typed to be played at once, and kept in no list."""

from lunisol.app.user_text import one_line
from lunisol.app.work import Work
from lunisol.features.lists.entries import LONGEST_CLUE, LONGEST_SPELLING
from lunisol.features.lists.vocabulary import refuse_if_blocked
from lunisol.rules.lexicon import SECRET_LENGTHS
from lunisol.rules.refusal import RefusedError, invalid
from lunisol.words.language import Language
from lunisol.words.lists import Entry, read_entry


def typed_entry(work: Work, word: str, clue: str | None, language: Language) -> Entry:
    """Nobody has seen a preview of it, so one that can't be played is refused."""
    spelling = one_line(word, "word", LONGEST_SPELLING)
    entry, fault = read_entry(spelling, language)
    if fault or len(entry.word) not in SECRET_LENGTHS:
        raise unplayable(spelling)
    refuse_if_blocked(work, language, entry.word)
    return Entry(
        entry.spelling, entry.word, one_line(clue or "", "clue", LONGEST_CLUE) or entry.clue
    )


def unplayable(spelling: str) -> RefusedError:
    lengths = f"{SECRET_LENGTHS[0]} to {SECRET_LENGTHS[-1]} letters"
    detail = f"“{spelling}” is not one word of {lengths} in this language's alphabet."
    return invalid(detail, cause="unplayable_word", word=spelling)
