"""The marking rule as vector loops: one secret against a block of guesses at a time.

Every innermost loop runs along the guesses and has no branch, so LLVM marks 32 guesses at once.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from lunisol.solver.clues.words import Letters, Spelling
from lunisol.solver.kernel import kernel, widen

Codes = NDArray[np.unsignedinteger[Any]]
Lanes = NDArray[np.uint8]

WIN = 0
_NEAR = 1
_EXACT = 2


@kernel
def write_mark_codes(guesses: Spelling, secrets: Spelling, weights: Codes, codes: Codes) -> None:
    """The marks as the digits of a number, each position having its weight."""
    marks = np.empty(guesses.letters.shape, np.uint8)
    unclaimed = np.empty(len(guesses.lengths), np.uint8)
    for index in range(len(codes)):
        secret = secrets.letters[: secrets.lengths[index], index]
        _mark_exact(guesses.letters, secret, marks)
        for position in range(len(secret)):
            _mark_near(guesses.letters, secret[position], position, marks, unclaimed)
        _weigh(marks, weights, codes[index])
        all_exact = 1 + _EXACT * widen(weights[: len(secret)].sum())
        _flag_win(guesses.lengths, len(secret), all_exact, codes[index])


@kernel
def _mark_exact(letters: Letters, secret: Letters, marks: Lanes) -> None:
    marks.fill(0)
    for position in range(len(secret)):
        letter, guessed, marked = secret[position], letters[position], marks[position]
        for lane in range(len(guessed)):
            marked[lane] = _EXACT * (guessed[lane] == letter)


@kernel
def _mark_near(letters: Letters, letter: int, source: int, marks: Lanes, unclaimed: Lanes) -> None:
    """Give the secret's letter at `source` to the leftmost unmarked copy in each guess."""
    opposite = marks[source]
    for lane in range(len(unclaimed)):
        unclaimed[lane] = opposite[lane] != _EXACT
    for position in range(len(letters)):
        guessed, marked = letters[position], marks[position]
        for lane in range(len(guessed)):
            claims = unclaimed[lane] & (guessed[lane] == letter) & (marked[lane] == 0)
            marked[lane] |= _NEAR * claims
            unclaimed[lane] ^= claims


@kernel
def _weigh(marks: Lanes, weights: Codes, codes: Codes) -> None:
    codes.fill(1)
    for position in range(len(marks)):
        weight, marked = weights[position], marks[position]
        for lane in range(len(codes)):
            codes[lane] += weight * marked[lane]


@kernel
def write_count_codes(
    guesses: Spelling, secrets: Spelling, alphabet_size: int, codes: Codes
) -> None:
    """The exact letters and the letters in common, as the two digits of a number."""
    copies = _count_copies(guesses.letters, alphabet_size)
    base = len(secrets.letters) + 1
    for index in range(len(codes)):
        secret, row = secrets.letters[: secrets.lengths[index], index], codes[index]
        row.fill(1)
        for position in range(len(secret)):
            letter, earlier = secret[position], _earlier_copies(secret, position)
            guessed, held = guesses.letters[position], copies[letter]
            for lane in range(len(row)):
                row[lane] += base * (guessed[lane] == letter) + (held[lane] > earlier)
        _flag_win(guesses.lengths, len(secret), 1 + (base + 1) * len(secret), row)


@kernel
def _count_copies(letters: Letters, alphabet_size: int) -> Lanes:
    copies = np.zeros((alphabet_size, letters.shape[1]), np.uint8)
    for position in range(len(letters)):
        for lane in range(letters.shape[1]):
            copies[letters[position, lane], lane] += 1
    return copies


@kernel
def _earlier_copies(word: Letters, position: int) -> np.uint8:
    copies = 0
    for earlier in range(position):
        copies += word[earlier] == word[position]
    return np.uint8(copies)


@kernel
def _flag_win(lengths: NDArray[np.int32], length: int, all_exact: int, codes: Codes) -> None:
    """SETS has all of SET's letters in place, but only a guess of the same length wins."""
    code, same = codes.dtype.type(all_exact), np.int32(length)
    for lane in range(len(codes)):
        codes[lane] *= (codes[lane] != code) | (lengths[lane] != same)


@kernel
def renumber(codes: Codes, numbers: Codes) -> None:
    """Number each column's clues 1, 2, 3..., so that they fit a narrow type. A win stays WIN."""
    size = 2
    while size < 2 * len(codes):
        size *= 2
    owners = np.full(size, -1, np.int64)
    firsts = np.empty(size, np.int64)
    for column in range(codes.shape[1]):
        count = 0
        for row in range(len(codes)):
            code = codes[row, column]
            slot = widen(np.uint64(code) * np.uint64(0x9E3779B97F4A7C15) >> np.uint64(32))
            slot &= size - 1
            while owners[slot] == column and codes[firsts[slot], column] != code:
                slot = (slot + 1) & (size - 1)
            if owners[slot] == column:
                numbers[row, column] = numbers[firsts[slot], column]
            else:
                owners[slot], firsts[slot] = column, row
                count += code != WIN
                numbers[row, column] = WIN if code == WIN else count
