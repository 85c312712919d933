"""What one entry of a list says, and whether that is a word."""

import re
import unicodedata
from functools import lru_cache

from lunisol.words.language import Language
from lunisol.words.normal_forms import normal_form
from lunisol.words.packed.automaton import MAX_WORD_LENGTH

MAX_ENTRY_LENGTH = 4 * MAX_WORD_LENGTH

# What word processors and PDFs put into a word without showing it.
TYPOGRAPHY = str.maketrans(
    {"’": "'", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
    | dict.fromkeys("\xad\u200b\u200e\u200f\u2060", "")
)
LIST_MARKER = re.compile(r"^\s*(?:\d{1,4}[.)]\s*(?=[^\d\s])|[-*–—] +|[•·▪◦]\s*)")
QUOTED = re.compile(r"""["'“„‘«](.*)["'”“‘»]""")
JOINERS = "-'·\u200c\u200d"
LOOK_ALIKE_SCRIPTS = ("LATIN", "CYRILLIC", "GREEK")


class Speller:
    """Spells entries by the rules of a language, or by those common to all alphabets."""

    def __init__(self, language: Language | None) -> None:
        self._language = language
        self._alphabet = frozenset(language.alphabet) if language else None
        # Letters known to go together, so that most words are checked by one set operation.
        self._companions = set(self._alphabet or ())
        self._companion_scripts: set[str] = set()

    def normalise(self, entry: str) -> str:
        if len(entry) > MAX_ENTRY_LENGTH:
            return entry  # no word, so not worth tidying
        if not self._companions.issuperset(entry):
            entry = _without_markup(entry)
        if self._language:
            return self._language.normalise(entry)
        return normal_form("NFC", entry.lower())

    def fault(self, word: str) -> str | None:
        """The kind of note that sets a normalised word aside, if any does."""
        if len(word) > MAX_WORD_LENGTH:
            return "too_long"
        if word and self._companions.issuperset(word):
            return None
        if fault := _fault_in_any_language(word):
            return fault
        if self._alphabet:
            return "bad_letters"
        if word.isalpha():
            self._learn(word)
        return None

    def _learn(self, word: str) -> None:
        if (scripts := _scripts(word)) != self._companion_scripts:
            self._companions, self._companion_scripts = set(), scripts
        self._companions.update(word)


def looks_like_word(entry: str) -> bool:
    """Whether an entry has the shape of a word, whatever its alphabet."""
    if len(entry) > MAX_WORD_LENGTH:
        return False
    word = _without_markup(entry)
    has_digits = any(character.isdigit() for character in word)
    return not has_digits and _fault_in_any_language(word) in (None, "mixed_alphabets")


def _without_markup(entry: str) -> str:
    """The entry without its bullet or number, its quotes, and the punctuation after it."""
    entry = LIST_MARKER.sub("", entry.translate(TYPOGRAPHY)).strip().rstrip(".,;")
    quoted = QUOTED.fullmatch(entry)
    return (quoted[1] if quoted else entry).strip()


def _fault_in_any_language(word: str) -> str | None:
    if not any(character.isalpha() for character in word):
        return "not_a_word"
    if len(word.split()) > 1:
        return "several_words"
    if not all(c.isalnum() or c in JOINERS or unicodedata.category(c)[0] == "M" for c in word):
        return "not_a_word"
    return "mixed_alphabets" if len(_scripts(word)) > 1 else None


def _scripts(text: str) -> set[str]:
    return set(map(_script, text)) - {""}


@lru_cache(maxsize=4096)
def _script(character: str) -> str:
    """Only scripts that pass for each other count: Japanese mixes three of its own."""
    script = unicodedata.name(character, "").partition(" ")[0]
    return script if script in LOOK_ALIKE_SCRIPTS else ""
