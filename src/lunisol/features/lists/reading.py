"""Reading a file in one step, with nobody to correct it, and saying what was understood."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from lunisol.app.work import Work
from lunisol.features.lists.entries import MOST_WORDS, check_count, playable, read_from_file
from lunisol.features.lists.queries.kept_lists import Content, encode
from lunisol.features.lists.types import ListNote
from lunisol.features.lists.using import no_playable_words
from lunisol.features.lists.vocabulary import blocked_in
from lunisol.rules.lexicon import SECRET_LENGTHS
from lunisol.rules.refusal import RefusedError
from lunisol.words.language import Language
from lunisol.words.lists import Entry, Note, WordListError, read_word_list

MOST_ENTRIES = 10 * MOST_WORDS  # Or lines. JSON may give a word several, and words may repeat.
_NOTES_OF_A_KIND = 50
_OWN_NOTES = {
    "bad_length": f"{{!r}} does not have {SECRET_LENGTHS[0]} to {SECRET_LENGTHS[-1]} letters",
    "blocked": "{!r} is blocked on this server",
}


@dataclass(frozen=True)
class OwnList:
    language: str
    words: list[str]


@dataclass(frozen=True)
class ListPreview(OwnList):
    """`unfamiliar` words are kept, though the dictionary lacks them: they may be typing slips.

    `notes` has the first few of each kind, and `more_notes` counts the rest.
    """

    unfamiliar: list[str]
    notes: list[ListNote]
    more_notes: int


class ReadList(NamedTuple):
    """`entries` are for playing, and `content` for keeping."""

    preview: ListPreview
    entries: list[Entry]
    content: Content


def read_list(
    work: Work,
    data: bytes,
    language: Language,
    *,
    encoding: str | None,
    sheet: str | None,
    column: str | None,
) -> ReadList:
    with refusing_bad_lists():
        read = read_word_list(
            data, language, encoding=encoding, max_entries=MOST_ENTRIES, column=column, sheet=sheet
        )
    blocked = blocked_in(work, language)
    faults = {word: fault for word in read.words if (fault := _fault(word, blocked))}
    words = [word for word in read.words if word not in faults]
    if not words:
        raise no_playable_words()
    check_count(len(words))
    notes = _first_of_each_kind([*map(readers_note, read.notes), *map(_own_note, faults.items())])
    preview = ListPreview(
        language=language.code,
        words=words,
        unfamiliar=[word for word in words if word not in language.guesses],
        notes=notes,
        more_notes=sum(read.totals.values()) + len(faults) - len(notes),
    )
    kept = [read_from_file(it) for it in read.entries if it.word not in faults]
    return ReadList(preview, playable(kept, None, blocked), encode(kept))


@contextmanager
def refusing_bad_lists() -> Iterator[None]:
    try:
        yield
    except WordListError as error:
        raise RefusedError(
            "bad_list",
            f"The list can't be read: {error}.",
            kind=error.kind,
            line=error.line,
            text=error.text,
            notes=[vars(it) for it in _first_of_each_kind(map(readers_note, error.notes))],
        ) from None


def readers_note(note: Note) -> ListNote:
    return ListNote(note.kind, note.line, note.text, note.set_aside, str(note))


def _fault(word: str, blocked: Callable[[str], bool]) -> str | None:
    if len(word) not in SECRET_LENGTHS:
        return "bad_length"
    return "blocked" if blocked(word) else None


def _own_note(fault: tuple[str, str]) -> ListNote:
    word, kind = fault
    return ListNote(kind, None, word, True, _OWN_NOTES[kind].format(word))


def _first_of_each_kind(notes: Iterable[ListNote]) -> list[ListNote]:
    seen: Counter[str] = Counter()
    kept = []
    for note in notes:
        seen[note.kind] += 1
        if seen[note.kind] <= _NOTES_OF_A_KIND:
            kept.append(note)
    return kept
