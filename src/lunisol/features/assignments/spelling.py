"""Where an entry's letters are within its spelling."""

import re
from typing import NamedTuple

from lunisol.words.language import Language
from lunisol.words.lists import Entry
from lunisol.words.normal_forms import normal_form

_WORD_START = re.compile(r"(?<!\w)\w")


class Placed(NamedTuple):
    """`written` is the part that is guessed, with any apostrophe or hyphen inside it."""

    before: str
    written: str


def with_accents(entry: Entry, language: Language) -> str:
    """The word as it is guessed when accents count."""
    return "".join(filter(str.isalpha, _place(entry, language).written)).lower()


def shape(entry: Entry, language: Language, *, accents_count: bool) -> str:
    """Whatever follows the word is left out, since a plural or a second form would spell it."""
    before, written = _place(entry, language)
    tiles = written if accents_count else language.normalise(written)
    return before + "".join("_" if it.isalpha() else it for it in tiles)


def _place(entry: Entry, language: Language) -> Placed:
    spelling, word = normal_form("NFC", entry.spelling), language.normalise(entry.word)
    for start in (it.start() for it in _WORD_START.finditer(spelling)):
        letters = ""
        for end, character in enumerate(spelling[start:], start + 1):
            letters += language.normalise(character) if character.isalpha() else ""
            if letters == word:
                return Placed(spelling[:start], spelling[start:end])
    return Placed("", entry.word)
