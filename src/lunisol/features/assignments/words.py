"""The words of a new assignment, and those of a stored one that may be played."""

from collections.abc import Sequence
from dataclasses import replace

from lunisol.app.work import Work
from lunisol.features.assignments.queries import assignments
from lunisol.features.assignments.queries.assignments import Assignment
from lunisol.features.assignments.spelling import with_accents
from lunisol.features.assignments.types import TypedWord
from lunisol.features.lists import (
    blocked_in,
    typed_entry,
    unplayable,
)
from lunisol.rules.lexicon import SECRET_LENGTHS
from lunisol.rules.refusal import RefusedError, invalid
from lunisol.words.language import Language, load_language
from lunisol.words.lists import Entry, hide_word

MOST_WORDS = 500


def check_count(count: int) -> None:
    if not count:
        raise invalid("An assignment needs at least one word.", cause="no_words")
    if count > MOST_WORDS:
        detail = f"An assignment may have at most {MOST_WORDS} words, and this has {count:,}."
        raise RefusedError("too_many_words", detail, limit=MOST_WORDS)


def typed_entries(work: Work, typed: Sequence[TypedWord], language: Language) -> list[Entry]:
    check_count(len(typed))
    return [typed_entry(work, it.word, it.clue, language) for it in typed]


def as_guessed(entries: Sequence[Entry], language: Language, *, accents_count: bool) -> list[Entry]:
    """Each word once, with its first entry. One without a clue gets the dictionary's."""
    by_word: dict[str, Entry] = {}
    for entry in entries:
        word = with_accents(entry, language) if accents_count else entry.word
        if len(word) not in SECRET_LENGTHS:
            raise unplayable(entry.spelling)
        clue = entry.clue or _definition(entry, language)
        by_word.setdefault(word, replace(entry, word=word, clue=clue))
    check_count(len(by_word))
    return list(by_word.values())


def playable(work: Work, assignment: Assignment) -> list[Entry]:
    """The operator may have blocked a word since it was set."""
    language = load_language(assignment.language)
    blocked = blocked_in(work, language)
    entries = assignments.entries(work.db, assignment.id)
    return [it for it in entries if not blocked(language.normalise(it.word))]


def shown_list(assignment: Assignment, entries: Sequence[Entry]) -> list[str] | None:
    return [it.spelling for it in entries] if assignment.show_list else None


def _definition(entry: Entry, language: Language) -> str | None:
    """Some languages give only a word's full spelling, which is no clue."""
    text = language.definition(entry.word)
    return text if text and any(map(str.isalpha, hide_word(text, entry, language))) else None
