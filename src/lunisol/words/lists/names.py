"""Telling what a title or heading says, in any shipped language."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from lunisol.words.language import Language
from lunisol.words.lists.conventions import conventions, pooled, with_shipped
from lunisol.words.lists.markup import HEADING_MARK
from lunisol.words.lists.spelling import any_of

LONGEST_NAME = 100

Kind = Literal["own", "foreign", "word", "list", "words", "clues", "examples", "groups", "other"]
OF_WORDS: tuple[Kind, ...] = ("own", "word", "list", "words")


class Names:
    """ "own" is the name of the list's language, and "foreign" that of another."""

    def __init__(self, language: Language | None) -> None:
        self._titles = titles = pooled(language).titles
        own = conventions(language).titles.language if language else frozenset()
        self._calendars = [conventions(it).titles.calendar for it in with_shipped(language)]
        kinds: dict[Kind, frozenset[str]] = {
            "own": own,
            "foreign": titles.language,
            "word": titles.word,
            "list": titles.list,
            "words": titles.words,
            "clues": titles.clues,
            "examples": titles.examples,
            "groups": titles.groups,
            "other": titles.other,
        }
        self._kinds = {name: kind for kind, names in reversed(kinds.items()) for name in names}
        series = any_of(titles.series | titles.list)
        self._numbered = re.compile(
            rf"(?i:\b{series})[ .#№]*(?:\d|(?<= )(?:[A-ZА-Я]|[IVX]+)\b)"
            rf"|^\d+\S{{0,3}} (?i:{series})$"
        )

    def kind(self, cell: str) -> Kind | None:
        """What a column with exactly this title holds."""
        return self._kinds.get(_plain(cell))

    def kind_by_parts(self, cell: str) -> Kind | None:
        """Also for "Spelling word", "Word count" and "Example (German)", by the telling part."""
        parts = _plain(cell).split()
        if (kind := self.kind(cell)) or len(parts) > 3:
            return kind
        found = {self._kinds.get(part) for part in parts if len(part) > 2}
        order: tuple[Kind, ...] = ("examples", "other", "groups", "foreign", "clues", *OF_WORDS)
        return next((kind for kind in order if kind in found), None)

    def is_numbered(self, cell: str) -> bool:
        """Whether it is like "Week 3", "List B" or "Year 4 spellings"."""
        return len(cell) <= LONGEST_NAME and self._numbered.search(cell) is not None

    def is_date(self, cell: str) -> bool:
        """Whether it names a day or a month."""
        return _plain(cell) in self._titles.calendar

    def is_translated_date(self, cells: Sequence[str]) -> bool:
        """Whether they are like "lundi, Monday", and not like "Monday, Tuesday"."""
        dates = set(map(_plain, cells))
        return dates <= self._titles.calendar and not any(dates <= it for it in self._calendars)

    def is_label(self, cell: str) -> bool:
        return self.is_numbered(cell) or self.is_date(cell)

    def is_total(self, cell: str) -> bool:
        return cell[:1].isupper() and _plain(cell) in self._titles.totals


@lru_cache(maxsize=64)
def names_in(language: Language | None) -> Names:
    return Names(language)


def group_name(heading: str) -> str:
    """A heading without the marks that make it one."""
    name = heading.removeprefix(HEADING_MARK).strip("=-_*~: ")
    return name[1:-1].strip() if name.startswith("[") and name.endswith("]") else name


def _plain(cell: str) -> str:
    text = cell[:LONGEST_NAME].lower().partition("(")[0]
    return " ".join(re.findall(r"[^\W\d_]+", text))
