"""What one cell says: its spelling, the word to guess, and whether that is a word."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from lunisol.words.language import Language
from lunisol.words.lists.conventions import Entries, conventions, pooled
from lunisol.words.lists.markup import HEADING_MARK
from lunisol.words.normal_forms import normal_form
from lunisol.words.packed.automaton import MAX_WORD_LENGTH

MAX_ENTRY_LENGTH = 4 * MAX_WORD_LENGTH

# What word processors and PDFs put into a word without showing it.
_UNSEEN = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
    | dict.fromkeys("\xad\u200b\u200e\u200f\u2060\ufeff", "")
)
_TYPED = str.maketrans(dict.fromkeys("’‘ʼ´`", "'") | dict.fromkeys("‐‑", "-"))
BULLET = re.compile(
    r"(?:\(?\d{1,4}(?:\.\d{1,2})*[.)]\s*|\d{1,4} [-–] |\(?(?:[a-zа-я]|[ivx]{2,4})\)\s*"
    r"|(?:[a-zа-я]|[ivx]{2,4})\.\s+|[-*+–—>]\s+|\[[ x]\]\s+|[•·▪◦●○■□☐✓✔►➢→\uf0b7\uf0a7]\s*)"
    r"(?=[^\d\s])"
)
_TIGHT_BULLET = re.compile(r"[-–—+>][^\W\d]")
_QUOTED = re.compile(r"""["'“„‘«](.*)["'”“‘’»]""")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>")
_TRANSCRIPTION = re.compile(r" /[^/ ][^/]*/$| ?\[[^\[\]]*[\u0250-\u02ffæŋθ][^\[\]]*\]$")
_ALTERNATIVES = re.compile(r"[,;/]")
_INNER_JOINER = re.compile(r"(?<=\w)[-·|](?=\w)|'")
_JOINERS = "-'·\u200c\u200d"
_LOOK_ALIKE_SCRIPTS = ("LATIN", "CYRILLIC", "GREEK")


class Speller:
    """Spells entries by the rules of a language, or by those common to all alphabets."""

    def __init__(self, language: Language | None) -> None:
        self._language = language
        self._patterns = _patterns(language)
        # Letters known to go together, so that most words are checked by one set operation.
        self._companions = set(language.alphabet if language else ())
        self._companion_scripts: set[str] = set()

    def read(self, cell: str) -> tuple[str, str, str | None]:
        """The spelling, the word, and the kind of fault that leaves it out, if any does."""
        if len(cell) > MAX_ENTRY_LENGTH:
            return cell, cell, "too_long"
        spelling = cell if self._companions.issuperset(cell) else self._spelling(cell)
        word = self._normalise(spelling if spelling.isalpha() else self.forms(spelling)[0])
        # One string serves as both where it can, which matters in a list of millions.
        return spelling, spelling if word == spelling else word, self._fault(word)

    def forms(self, spelling: str) -> list[str]:
        """The word without what stands around it, then any others: "le/la chef, chefs" has two."""
        text = " ".join(_BRACKETS.sub("", spelling.translate(_TYPED)).split())
        if not self._language:
            return [text]
        bare = self._patterns.separable.sub(r"\1", self._without_particles(text.strip("¿¡!?… ")))
        forms = [self._without_particles(it.strip()) for it in _ALTERNATIVES.split(bare)]
        is_sentence = text.endswith(("?", "!")) or any(form.count(" ") > 1 for form in forms)
        return [bare] if is_sentence or len(forms[0]) < 2 else forms

    def _normalise(self, text: str) -> str:
        if not self._language:
            return normal_form("NFC", text.lower())
        word = self._language.normalise(text)
        return word if word.isalpha() else _INNER_JOINER.sub("", word)

    def _without_particles(self, text: str) -> str:
        text = self._patterns.before.sub("", text)
        return self._patterns.after.sub("", text).rstrip(" .")

    def _spelling(self, cell: str) -> str:
        """The cell without its bullet, quotes, tags and final punctuation. It reads as itself."""
        text, before = cell.translate(_UNSEEN), None
        while text != before and not text.isalpha():
            before = text
            text = " ".join(text.split()).rstrip(".,;*†_ ").lstrip("*").removeprefix(HEADING_MARK)
            if bullet := BULLET.match(text):
                text = text[bullet.end() :]
            elif self._language and _TIGHT_BULLET.match(text):
                text = text[1:]
            elif quoted := _QUOTED.fullmatch(text):
                text = quoted[1]
            untagged = _TRANSCRIPTION.sub("", self._patterns.tags.sub("", text))
            # In "le nom", what looks like a tag is the word.
            if untagged.lower() not in self._patterns.particles or not text[-1].isalpha():
                text = untagged
        return text or cell.strip()

    def _fault(self, word: str) -> str | None:
        if len(word) > MAX_WORD_LENGTH:
            return "too_long"
        if word and self._companions.issuperset(word):
            return None
        if fault := _fault_in_any_language(word):
            return fault
        if self._language:
            return "bad_letters"
        if word.isalpha():
            self._learn(word)
        return None

    def _learn(self, word: str) -> None:
        if (scripts := _scripts(word)) != self._companion_scripts:
            self._companions, self._companion_scripts = set(), scripts
        self._companions.update(word)


class _Patterns:
    """A language's conventions as patterns, for text whose spaces are single."""

    def __init__(self, language: Language | None) -> None:
        own = conventions(language).entries if language else Entries()
        tags = pooled(language).entries.tags
        self.particles = own.before
        elided = any_of(it for it in own.before if it.endswith("'"))
        before = any_of(it for it in own.before if not it.endswith("'"))
        self.before = re.compile(
            rf"^(?:{elided} ?|{before}\.?(?: ?/ ?(?:{before}\.?|{elided}))* ){{1,3}}(?=\w)", re.I
        )
        prefix = any_of(own.separable)
        self.separable = re.compile(rf"^({prefix})[/*._](?!{prefix}\b)(?=\w{{3}})")
        plural, after = any_of(own.plurals), any_of(own.after)
        self.after = re.compile(
            rf"(?<=\w)(?: {after}\.?(?:/{after}\.?)?| [-¨\"]\S*|[*:_·.]{plural}){{1,2}}$", re.I
        )
        # Without brackets, only abbreviations count: a "proper noun" is no tagged word.
        tag, short = any_of(tags), any_of(it for it in tags if len(it) <= 3)
        self.tags = re.compile(
            rf"(?: |^)[(\[{{<]{tag}(?:[.,/ ]+{tag}){{0,3}}\.?[)\]}}>]"
            rf"|(?<=[\w)\]/]),? (?-i:{short}(?:[./] ?{short}){{0,2}})$",
            re.I,
        )


@lru_cache(maxsize=64)
def _patterns(language: Language | None) -> _Patterns:
    return _Patterns(language)


def without_bullet(line: str) -> str:
    line = line.strip()
    return line[bullet.end() :] if (bullet := BULLET.match(line)) else line


def any_of(texts: Iterable[str]) -> str:
    """A pattern for the longest of the texts that fits."""
    ordered = sorted(texts, key=lambda text: (-len(text), text))
    return f"(?:{'|'.join(map(re.escape, ordered)) or '(?!)'})"


def _fault_in_any_language(word: str) -> str | None:
    if not any(character.isalpha() for character in word):
        return "not_a_word"
    if len(word.split()) > 1:
        return "several_words"
    if not all(c.isalnum() or c in _JOINERS or unicodedata.category(c)[0] == "M" for c in word):
        return "not_a_word"
    return "mixed_alphabets" if len(_scripts(word)) > 1 else None


def _scripts(text: str) -> set[str]:
    return set(map(_script, text)) - {""}


@lru_cache(maxsize=4096)
def _script(character: str) -> str:
    """Only scripts that pass for each other count: Japanese mixes three of its own."""
    script = unicodedata.name(character, "").partition(" ")[0]
    return script if script in _LOOK_ALIKE_SCRIPTS else ""
