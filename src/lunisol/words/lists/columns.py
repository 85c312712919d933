"""Proposing what each column of a table holds."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import groupby
from math import sqrt

from lunisol.words.language import Language
from lunisol.words.lists.conventions import pooled
from lunisol.words.lists.knowledge import Cells, share
from lunisol.words.lists.model import ColumnRole, Row, cell_at
from lunisol.words.lists.names import OF_WORDS, Kind, names_in
from lunisol.words.lists.spelling import without_bullet

# A file may go on with the same cards turned round, so the words are judged by its start.
_ROWS_JUDGED = 300
_PHONETIC = re.compile(r"(?:(?! [/\[]).){0,80}[\u0250-\u02af\u02c8\u02d0]|/.*/$|https?:")
_HAS_TEXT = re.compile(r"[^-¨]*?(?:[^\W\d_]{2}|[\u2e80-\ud7af])")
_BY_TITLE: dict[Kind | None, float] = {
    "foreign": 0.3,
    "clues": 0.5,
    "examples": 0.2,
    "groups": 0.2,
    "other": 0.2,
}


class Column(Cells):
    def __init__(self, index: int, title: str, body: Sequence[Row], language: Language | None):
        start = body[:_ROWS_JUDGED]
        super().__init__((cell_at(row, index) for row in start), language)
        self.index, self.title, self._body = index, title, body
        self._names = names_in(language)
        self.is_labelled = self._names.is_label(title)
        self.kind = None if self.is_labelled else self._names.kind_by_parts(title)
        self.fullness = len(self.filled) / max(len(start), 1)

    @cached_property
    def is_text(self) -> bool:
        """Not numbers, ticks, pronunciations, or only articles, endings and tags."""
        entries = pooled(self._language).entries
        marks = entries.before | entries.plurals | entries.tags
        cells = (without_bullet(cell).lower().strip("().") for cell in self._sample)
        return (
            share(_HAS_TEXT.match(it[:80]) and it not in marks for it in cells) > 0.4
            and share(map(_PHONETIC.match, self._sample)) < 0.3
        )

    @cached_property
    def has_labels(self) -> bool:
        return share(it.endswith(":") or self._names.is_numbered(it) for it in self._sample) > 0.7

    @cached_property
    def fitness(self) -> float:
        """How likely it is to hold the words."""
        if not self.filled:
            return -1
        fit = (0.1 + max(0, self.known - self.foreign)) * (0.3 + 0.7 * self.single)
        fit *= sqrt(self.fullness) * min(1, 1.5 * self.variety) * _BY_TITLE.get(self.kind, 1)
        is_foreign = self.foreign >= 0.3 or not self.in_alphabet
        if self.kind == "own" or (self.kind == "word" and not is_foreign):
            fit += 1.2
        elif self.kind in OF_WORDS and not is_foreign:  # Either side of a card may be "front".
            fit += 0.1 + 0.5 * self.known
        return fit if self.is_text and not self.has_labels else fit / 10

    @property
    def could_be_words(self) -> bool:
        return (
            self.is_text
            and not self.has_labels
            and self.single > 0.6
            and self.variety > 0.5
            and (self.at_home or (self.is_labelled and self.foreign < 0.3))
        )

    @cached_property
    def could_be_groups(self) -> bool:
        """A few names, each for a run of rows: repeated, or written only at the run's start."""
        cells = [cell_at(row, self.index) for row in self._body]
        names = set(cells) - {""}
        if self.kind == "groups" or self.has_labels:
            return bool(names)
        if self.kind or not self.is_text or len(names) < 2 or not cells[0]:
            return False
        runs = sum(1 for _ in groupby(filter(None, cells)))
        repeated = all(cells) and runs <= 2 * len(names)
        return 2 * runs <= len(cells) and (repeated or self.index == 0)


def propose_columns(
    body: Sequence[Row],
    titles: Row,
    width: int,
    language: Language | None,
    chosen: Mapping[int, ColumnRole],
) -> tuple[ColumnRole, ...]:
    if width == 1:
        return (chosen.get(0, "words"),)
    columns = [Column(index, cell_at(titles, index), body, language) for index in range(width)]
    roles = dict(chosen)

    def give(role: ColumnRole, indices: list[int]) -> None:
        if role not in roles.values():
            roles.update({index: role for index in indices if index not in roles})

    def free() -> list[Column]:
        return [column for column in columns if column.index not in roles]

    if "words" in chosen.values():
        former = _words(columns)
        if not all(chosen.get(index) == "words" for index in former):
            give("clues", former)
    else:
        give("words", _words(free()))
    words = [index for index, role in sorted(roles.items()) if role == "words"]
    give("groups", _groups(free()))
    give("clues", _clues(free(), words))
    return tuple(roles.get(index, "unused") for index in range(width))


def _words(columns: list[Column]) -> list[int]:
    """The fittest column, and its like if the table is a grid or several lists side by side."""
    used = [column for column in columns if column.filled]
    if not used:
        return []
    fittest = max(column.fitness for column in used)
    best = next(column for column in used if column.fitness >= 0.9 * fittest)
    if best.kind in OF_WORDS:
        return [column.index for column in used if column.title == best.title]
    alike = [it for it in used if it.could_be_words and (not it.kind or it.title[-1].isdigit())]
    alike = [it for it in alike if it is best or not it.could_be_groups]
    if best not in alike or len(alike) < 2:
        return [best.index]
    rest = [it for it in used if it not in alike and not it.could_be_groups]
    meanings = [column for column in rest if column.is_text]
    is_grid = not meanings and not any(column.filled[0] == "=" for column in rest)
    in_turn = len(meanings) == len(alike) and all(
        abs(word.index - meaning.index) == 1 for word, meaning in zip(alike, meanings, strict=True)
    )
    if (is_grid and not _are_forms(alike[0], alike[1])) or in_turn:
        return [column.index for column in alike]
    return [alike[0].index]


def _are_forms(first: Column, second: Column) -> bool:
    """Whether the second has the first one's plurals or tenses. A sorted grid is like it."""
    pairs = zip(first.filled, second.filled, strict=False)
    starts = [[cell.split()[-1][:3].lower() for cell in pair] for pair in pairs]
    return share(a == b for a, b in starts) > 0.6 and len({a for a, _ in starts}) > len(starts) / 2


def _groups(columns: list[Column]) -> list[int]:
    fit = [column for column in columns if column.could_be_groups]
    return [min(fit, key=lambda column: column.kind != "groups").index] if fit else []


def _clues(columns: list[Column], words: list[int]) -> list[int]:
    fit = [it for it in columns if it.is_text and it.kind not in ("other", "groups")]
    fit = [it for it in fit if it.kind or (it.variety > 0.5 and not it.has_labels)]
    if not fit or not words or (len(words) > 1 and len(fit) == len(words)):
        return [column.index for column in fit]

    def merit(column: Column) -> tuple[bool, bool, bool, bool, int]:
        is_meaning = column.kind in ("clues", "foreign", *OF_WORDS)
        says_more = not (column.at_home and column.single > 0.8)
        # Latin letters that no dictionary knows are likely to be a transliteration.
        makes_sense = (
            column.known + column.foreign > 0.4 or share(map(str.isascii, column.filled)) < 0.5
        )
        nearness = -abs(column.index - words[0] - 1)
        return column.fullness > 0.3, is_meaning, says_more, makes_sense, nearness

    return [max(fit, key=merit).index]
