"""What is known of the positions met so far: a hash table of fixed size.

Keys are stored and compared whole, so a collision cannot spoil a proof. When the table fills it is
emptied, which costs only time.
"""

from typing import NamedTuple

import numpy as np

from lunisol.solver.exact.node import Ids, Node
from lunisol.solver.kernel import kernel, widen

NO_GUESS = -1


class Finding(NamedTuple):
    """With a guess, the least total and how to reach it. With NO_GUESS, a lower bound."""

    total: int
    guess: int


class Memo(NamedTuple):
    slots: Ids
    """Where in `records` an entry starts, or 0."""
    records: Ids
    """The length in use, then for each entry its total, its guess and its key."""


_CELLS_PER_SLOT = 4  # An entry takes at least eight cells, so half the slots stay free.
_KEY = 2


def new_memo(bits: int) -> Memo:
    """Room for about 2**bits / 4 positions. Pages are only taken as they are touched."""
    memo = Memo(np.zeros(1 << bits, np.int32), np.empty(_CELLS_PER_SLOT << bits, np.int32))
    memo.records[0] = 1
    return memo


@kernel
def recall(memo: Memo, node: Node) -> Finding:
    """A total of 0 means that nothing is known."""
    start = memo.slots[_find_slot(memo, _key(node))]
    if start == 0:
        return Finding(0, NO_GUESS)
    return Finding(widen(memo.records[start]), widen(memo.records[start + 1]))


@kernel
def remember(memo: Memo, node: Node, finding: Finding) -> None:
    key, records = _key(node), memo.records
    if 1 + _KEY + len(key) > len(records):
        return
    if records[0] + _KEY + len(key) > len(records):
        memo.slots.fill(0)
        records[0] = 1
    slot = _find_slot(memo, key)
    if memo.slots[slot] == 0:
        memo.slots[slot] = records[0]
        for at, value in enumerate(key):
            records[records[0] + _KEY + at] = value
        records[0] += _KEY + len(key)
    start = memo.slots[slot]
    records[start], records[start + 1] = finding


@kernel
def _key(node: Node) -> Ids:
    size = len(node.candidates)
    key = np.empty(3 + size + len(node.required), np.int32)
    key[0], key[1], key[2] = size, len(node.required), node.left
    for at, candidate in enumerate(node.candidates):
        key[3 + at] = candidate
    for at, trait in enumerate(node.required):
        key[3 + size + at] = trait
    return key


@kernel
def _find_slot(memo: Memo, key: Ids) -> int:
    """The slot that holds this key, or the free one where it belongs."""
    mixed = 0
    for value in key:
        mixed = (mixed + value) * 0x2545F4914F6CDD1D
    mask = len(memo.slots) - 1
    slot = (mixed >> 32) & mask
    while memo.slots[slot] != 0 and not _starts_with(memo.records[memo.slots[slot] + _KEY :], key):
        slot = (slot + 1) & mask
    return slot


@kernel
def _starts_with(cells: Ids, key: Ids) -> bool:
    at = 0
    while at < len(key) and cells[at] == key[at]:
        at += 1
    return at == len(key)
