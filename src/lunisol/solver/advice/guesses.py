"""The words that the solver may suggest."""

from __future__ import annotations

from collections import Counter, defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lunisol.rules.marking import Mark
from lunisol.rules.view import Difficulty, Row
from lunisol.solver.clues import Words, encode
from lunisol.solver.position import Position, Puzzle
from lunisol.words.language import Language

Mask = NDArray[np.bool_]


class Guesses(NamedTuple):
    """Words, and which of them are familiar."""

    words: Words
    familiar: Mask

    def only(self, which: Mask | NDArray[np.intp]) -> Guesses:
        return Guesses(self.words[which], self.familiar[which])

    def plus(self, more: Guesses) -> Guesses:
        return Guesses(*(np.concatenate(pair) for pair in zip(self, more, strict=True)))


def allowed_guesses(position: Position) -> Guesses:
    """Every word that is legal here and not blocked, the familiar first."""
    guesses = _vocabulary(position.puzzle)
    if position.puzzle.difficulty is not Difficulty.NORMAL:
        strict = position.puzzle.difficulty is Difficulty.STRICT
        for row in position.rows:
            guesses = guesses.only(_obeys(guesses.words, row, strict=strict))
    return guesses


def as_guesses(puzzle: Puzzle, words: Words) -> Guesses:
    """Those of the words that are not blocked, the familiar first."""
    kept = [word for word in words.tolist() if not puzzle.is_blocked(word)]
    familiar = np.array(list(map(familiar_words(puzzle).__contains__, kept)), np.bool_)
    return Guesses(encode(kept), familiar).only(np.argsort(~familiar, kind="stable"))


def familiar_words(puzzle: Puzzle) -> frozenset[str]:
    """Those that the language deals as answers, and those that a league or the operator added."""
    answers, extras = _answers(puzzle.language), _extras(puzzle)
    return answers | extras if extras else answers


@lru_cache(maxsize=1)
def _vocabulary(puzzle: Puzzle) -> Guesses:
    guesses = _dictionary(puzzle.language, _guess_length(puzzle))
    if extras := sorted(_extras(puzzle)):
        guesses = Guesses(encode(extras), np.ones(len(extras), np.bool_)).plus(guesses)
    if puzzle.blocked:
        kept = [word not in puzzle.blocked for word in guesses.words.tolist()]
        guesses = guesses.only(np.array(kept, np.bool_))
    return guesses


@lru_cache(maxsize=8)
def _extras(puzzle: Puzzle) -> frozenset[str]:
    """What the game accepts beyond the dictionary. Its pool may be a league's own list."""
    words = {word for word in puzzle.added if _guess_length(puzzle) in (None, len(word))}
    words.update(puzzle.pool)
    dictionary = puzzle.language.guesses
    return frozenset(it for it in words if it not in dictionary and not puzzle.is_blocked(it))


def _guess_length(puzzle: Puzzle) -> int | None:
    return None if puzzle.variant.any_length else puzzle.pool.length


@lru_cache(maxsize=4)
def _dictionary(language: Language, length: int | None) -> Guesses:
    """Short words come before long ones: they are easier to type, and quicker to mark in bulk."""
    answers = _answers(language)
    shelves = defaultdict(list)
    for word in language.guesses if length is None else language.guesses.of_length(length):
        if not language.is_blocked(word):
            shelves[word not in answers, len(word)].append(word)
    words = encode([word for shelf in sorted(shelves) for word in shelves[shelf]])
    familiar = sum(len(shelf) for (obscure, _), shelf in shelves.items() if not obscure)
    return Guesses(words, np.arange(len(words)) < familiar)


@cache
def _answers(language: Language) -> frozenset[str]:
    return frozenset(language.answers())


def _obeys(words: Words, row: Row, *, strict: bool) -> Mask:
    """`rules.difficulty`, for many words at once."""
    letters = words.view(np.uint32).reshape(len(words), words.itemsize // 4)
    marked = list(zip(row.word, row.marks or (), strict=False))
    found = Counter(letter for letter, mark in marked if mark is not Mark.ABSENT)
    obeys = np.ones(len(words), np.bool_)
    for at, (letter, mark) in enumerate(marked):
        copies = np.strings.count(words, letter)
        obeys &= copies >= found[letter]
        if mark is Mark.EXACT:
            obeys &= letters[:, at] == ord(letter)
        elif strict:
            obeys &= letters[:, at] != ord(letter)
        if strict and mark is Mark.ABSENT:
            obeys &= copies == found[letter]
    return obeys
