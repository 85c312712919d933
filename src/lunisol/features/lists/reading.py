"""Reading somebody's word list, and saying what was understood."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from lunisol.app.work import Work
from lunisol.features.lists.vocabulary import blocked_in
from lunisol.rules.lexicon import SECRET_LENGTHS
from lunisol.rules.refusal import RefusedError
from lunisol.words.language import Language
from lunisol.words.lists import Note, WordList, WordListError, read_word_list

MOST_WORDS = 5_000
MOST_ENTRIES = 10 * MOST_WORDS  # Or lines. JSON may give a word several, and words may repeat.
_NOTES_OF_A_KIND = 50
_OWN_NOTES = {
    "bad_length": f"{{!r}} does not have {SECRET_LENGTHS[0]} to {SECRET_LENGTHS[-1]} letters",
    "blocked": "{!r} is blocked on this server",
}


@dataclass(frozen=True)
class ListNote:
    """`detail` is in English; `kind`, `line` and `text` are for writing it in another language."""

    kind: str
    line: int | None
    text: str
    left_out: bool
    detail: str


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


def read_list(work: Work, data: bytes, language: Language, encoding: str | None) -> ListPreview:
    read = _read(data, language, encoding)
    blocked = blocked_in(work, language)
    faults = {word: fault for word in read.words if (fault := _fault(word, blocked))}
    words = [word for word in read.words if word not in faults]
    _check_size(words)
    notes = _first_of_each_kind([*map(_readers_note, read.notes), *map(_own_note, faults.items())])
    return ListPreview(
        language=language.code,
        words=words,
        unfamiliar=[word for word in words if word not in language.guesses],
        notes=notes,
        more_notes=sum(read.totals.values()) + len(faults) - len(notes),
    )


def _read(data: bytes, language: Language, encoding: str | None) -> WordList:
    try:
        return read_word_list(data, language, encoding=encoding, max_entries=MOST_ENTRIES)
    except WordListError as error:
        raise RefusedError(
            "bad_list",
            f"The list can't be read: {error}.",
            kind=error.kind,
            line=error.line,
            text=error.text,
            notes=[vars(note) for note in _first_of_each_kind([*map(_readers_note, error.notes)])],
        ) from None


def _fault(word: str, blocked: Callable[[str], bool]) -> str | None:
    if len(word) not in SECRET_LENGTHS:
        return "bad_length"
    return "blocked" if blocked(word) else None


def _check_size(words: list[str]) -> None:
    if not words:
        lengths = f"{SECRET_LENGTHS[0]} to {SECRET_LENGTHS[-1]} letters"
        detail = f"The list has no word of {lengths} that this server allows."
        raise RefusedError("no_playable_words", detail)
    if len(words) > MOST_WORDS:
        detail = f"A list may have at most {MOST_WORDS:,} words, and this has {len(words):,}."
        raise RefusedError("too_many_words", detail, limit=MOST_WORDS)


def _readers_note(note: Note) -> ListNote:
    return ListNote(note.kind, note.line, note.text, note.set_aside, str(note))


def _own_note(fault: tuple[str, str]) -> ListNote:
    word, kind = fault
    return ListNote(kind, None, word, True, _OWN_NOTES[kind].format(word))


def _first_of_each_kind(notes: list[ListNote]) -> list[ListNote]:
    seen: Counter[str] = Counter()
    kept = []
    for note in notes:
        seen[note.kind] += 1
        if seen[note.kind] <= _NOTES_OF_A_KIND:
            kept.append(note)
    return kept
