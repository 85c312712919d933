"""The answers that a game could have been dealt, and which of them fit a set of clues."""

import hashlib
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property

from lunisol.rules.marking import Clue, Mark

Selection = int
"""Some of a pool's words: bit n stands for word n, so one `&` filters the whole pool."""


class Pool:
    """Distinct words of one length, in code point order.

    They are held as one string, since a pool may be every ten-letter word in Bulgarian.
    """

    def __init__(self, words: Iterable[str]) -> None:
        ordered = sorted(set(words))
        lengths = set(map(len, ordered))
        if len(lengths) != 1 or lengths == {0}:
            raise ValueError("A pool needs at least one word, and all of one length.")
        self.length = lengths.pop()
        self.everything: Selection = (1 << len(ordered)) - 1
        self._text = "".join(ordered)
        self._placed: dict[tuple[int, str], Selection] = {}
        self._tallies: dict[str, list[Selection]] = {}

    def __len__(self) -> int:
        return len(self._text) // self.length

    def __getitem__(self, index: int) -> str:
        if not 0 <= index < len(self):
            raise IndexError(index)
        return self._text[index * self.length : (index + 1) * self.length]

    def __iter__(self) -> Iterator[str]:
        text, length = self._text, self.length
        return (text[at : at + length] for at in range(0, len(text), length))

    def __contains__(self, word: str) -> bool:
        index = bisect_left(self, word)
        return index < len(self) and self[index] == word

    @cached_property
    def digest(self) -> str:
        """A name that depends only on the words."""
        return hashlib.sha256("\n".join(self).encode()).hexdigest()[:32]

    def words(self, selection: Selection) -> Iterator[str]:
        bits = reversed(f"{selection:b}")
        return (self[index] for index, bit in enumerate(bits) if bit == "1")

    def first(self, selection: Selection) -> str:
        return self[(selection & -selection).bit_length() - 1]

    def fitting(self, guess: str, clue: Clue) -> Selection:
        """The words that would give this clue to this guess."""
        if clue.marks is not None:
            return self._fitting_marks(guess, clue.marks)
        exact = self._in_exactly(clue.exact, self._same_place(guess))
        return exact & self._in_exactly(clue.exact + clue.near, self._shared_copies(guess))

    def split(self, selection: Selection, guess: str) -> list[Selection]:
        """Partition a selection by the marks that its words would give to the guess."""
        groups = [selection]
        for test in self._same_place(guess) + self._shared_copies(guess):
            groups = [part for group in groups for part in (group & test, group & ~test) if part]
        return groups

    def _fitting_marks(self, guess: str, marks: tuple[Mark, ...]) -> Selection:
        fit = self.everything
        for same, mark in zip(self._same_place(guess), marks, strict=True):
            fit &= same if mark is Mark.EXACT else ~same
        found = Counter(
            letter for letter, mark in zip(guess, marks, strict=True) if mark is not Mark.ABSENT
        )
        for letter, guessed in Counter(guess).items():
            fit &= self._with_copies(letter, found[letter])
            if found[letter] < guessed:
                fit &= ~self._with_copies(letter, found[letter] + 1)
        return fit

    def _same_place(self, guess: str) -> list[Selection]:
        """For each letter of the guess, the words in which it is exact."""
        return [self._with_letter_at(at, letter) for at, letter in enumerate(guess)]

    def _shared_copies(self, guess: str) -> list[Selection]:
        """For each copy of each letter in the guess, the words that have a copy to match it."""
        return [
            self._with_copies(letter, guess.count(letter, 0, at + 1))
            for at, letter in enumerate(guess)
        ]

    def _with_letter_at(self, at: int, letter: str) -> Selection:
        if at >= self.length:
            return 0
        if (at, letter) not in self._placed:
            gaps = self._text[at :: self.length].split(letter)
            bits = "1".join("0" * len(gap) for gap in gaps)
            self._placed[at, letter] = int(bits[::-1], 2)
        return self._placed[at, letter]

    def _with_copies(self, letter: str, at_least: int) -> Selection:
        if letter not in self._tallies:
            self._tallies[letter] = self._tally(self._same_place(letter * self.length))
        return self._tallies[letter][at_least] if at_least <= self.length else 0

    def _in_exactly(self, count: int, selections: list[Selection]) -> Selection:
        if count > len(selections):
            return 0
        at_least = [*self._tally(selections), 0]
        return at_least[count] & ~at_least[count + 1]

    def _tally(self, selections: list[Selection]) -> list[Selection]:
        """Item k holds the words that are in at least k of the selections."""
        at_least = [self.everything]
        for selection in selections:
            at_least.append(0)
            for count in range(len(at_least) - 1, 0, -1):
                at_least[count] |= at_least[count - 1] & selection
        return at_least
