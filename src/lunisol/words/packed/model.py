"""Which urn each symbol is drawn from. The size of a file is decided here.

An edge is described by a move: the gap from the letter of the edge before it, the kind of its
target, and whether it is its state's last. A target of the kind KNOWN is then named.
A letter is a position in the file's alphabet.
"""

from itertools import product
from typing import TypeVar

from lunisol.words.packed.automaton import MAX_WORD_LENGTH
from lunisol.words.packed.urns import Escapes, Urn

# A state that the walk meets for the first time is of kind 0 to 3, a sum of these two flags.
ACCEPTING = 1
SHARED = 2
TO_LEAF = 4
KNOWN = 5

# Letters that agree modulo this share their urns, which bounds the model for any alphabet.
GROUPS = 64
# The first letters of words branch much more freely than the rest.
SHALLOW_DEPTHS = 4

MOVE_ESCAPES = Escapes(base=6, shift=2)
TARGET_ESCAPES = Escapes(base=3, shift=0)
ONE_ESCAPE = Escapes(base=1, shift=32)

U = TypeVar("U", bound=Urn)
# The urn of a state's first move; those of later moves, by the group of the letter before; and
# those of targets, by the group of the edge's letter.
StateUrns = tuple[U, list[U], list[U]]


def make_urns(urn: type[U], alphabet_size: int) -> list[list[list[StateUrns[U]]]]:
    """Fresh urns, by a state's depth, the group of the letter that led to it, and its kind."""
    groups = range(min(alphabet_size, GROUPS))
    all_moves, all_targets = urn(None, ONE_ESCAPE), urn(None, ONE_ESCAPE)
    for move in product(range(1, alphabet_size + 1), range(KNOWN + 1), (False, True)):
        all_moves.admit(move)
    broad_first = urn(all_moves, MOVE_ESCAPES)
    broad_later = [urn(all_moves, MOVE_ESCAPES) for _ in groups]
    broad_targets = [urn(all_targets, TARGET_ESCAPES) for _ in groups]

    def first() -> U:
        return urn(broad_first, MOVE_ESCAPES)

    def later() -> list[U]:
        return [urn(parent, MOVE_ESCAPES) for parent in broad_later]

    def targets() -> list[U]:
        return [urn(parent, TARGET_ESCAPES) for parent in broad_targets]

    shallow, deep = [], []
    for _ in groups:
        shallow_moves = first(), later()
        by_acceptance = [(later(), targets()), (later(), targets())]
        by_kind = [by_acceptance[kind & ACCEPTING] for kind in range(TO_LEAF)]
        shallow.append([(*shallow_moves, target_urns) for _, target_urns in by_kind])
        deep.append([(first(), move_urns, target_urns) for move_urns, target_urns in by_kind])
    return [shallow] * SHALLOW_DEPTHS + [deep] * (MAX_WORD_LENGTH - SHALLOW_DEPTHS)
