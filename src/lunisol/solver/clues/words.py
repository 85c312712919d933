"""Word lists as arrays."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Words = NDArray[np.str_]
Letters = NDArray[np.unsignedinteger[Any]]

_MATCHES_NOTHING = 0


def encode(words: Sequence[str] | Words) -> Words:
    """Words of any alphabet and any lengths as one array. Costs nothing if they already are."""
    return np.ascontiguousarray(words, dtype=np.str_)


class Spelling(NamedTuple):
    """Words as small numbers, a row per position, so that a loop along a row vectorises."""

    letters: Letters
    lengths: NDArray[np.int32]


class Alphabet:
    """Numbers the letters of some secrets. All other letters share one number."""

    def __init__(self, secrets: Words) -> None:
        points = np.flatnonzero(np.bincount(secrets.view(np.uint32), minlength=1)[1:]) + 1
        first = _MATCHES_NOTHING + 1
        self.size = first + len(points)
        numbers = np.full(points.max(initial=0) + 2, _MATCHES_NOTHING, np.uint32)
        numbers[points] = np.arange(first, self.size)
        self._numbers = numbers.astype(np.min_scalar_type(self.size))

    def spell(self, words: Words, min_width: int = 0) -> Spelling:
        lengths = np.strings.str_len(words).astype(np.int32)
        width = int(lengths.max(initial=0))
        points = words.view(np.uint32).reshape(len(words), words.itemsize // 4)[:, :width]
        letters = np.full(
            (max(width, min_width), len(words)), _MATCHES_NOTHING, self._numbers.dtype
        )
        letters[:width] = self._numbers.take(points.T, mode="clip")
        return Spelling(letters, lengths)
