"""An adaptive entropy coder that is quick enough in plain Python.

Each context has an urn. A symbol is coded as a draw of one of its balls, and then gets one more
ball, so common symbols grow cheap. A symbol that the urn has not seen is coded as an escape to
the urn's parent. An arithmetic coder wants a symbol's slots side by side, and so needs cumulative
counts and a search; rANS does not, so a draw here is one division and a few look-ups.
"""

from __future__ import annotations

from array import array
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, NamedTuple, Self

from lunisol.words.packed.errors import corrupt

UNIT_BITS = 32
STATE_UNITS = 3
# Between draws the coder's state is in [FLOOR, CEILING). Totals are not powers of two, so the
# floor is set far above them, where their rounding does not matter.
FLOOR = 1 << 56
CEILING = FLOOR << UNIT_BITS


class Escapes(NamedTuple):
    """An urn has `base` escape slots, and one more for every `2 ** shift` distinct symbols."""

    base: int
    shift: int


class Urn:
    """Its slots are its balls, oldest first, and then its escapes."""

    __slots__ = ("base", "escapes", "parent", "shift")

    def __init__(self, parent: Self | None, escapes: Escapes) -> None:
        self.parent = parent
        self.base, self.shift = escapes
        self.escapes = self.base

    def admit(self, symbol: Hashable) -> None:
        """Put in a symbol's first ball."""
        raise NotImplementedError

    def announce(self, symbol: Hashable) -> None:
        """Admit a symbol here and in every ancestor."""
        self.admit(symbol)
        if self.parent:
            self.parent.announce(symbol)


class WritingUrn(Urn):
    """Finds slots by symbol."""

    __slots__ = ("size", "slots")

    def __init__(self, parent: Self | None, escapes: Escapes) -> None:
        super().__init__(parent, escapes)
        self.size = 0
        self.slots: dict[Hashable, array[int]] = {}

    def admit(self, symbol: Hashable) -> None:
        self.slots[symbol] = array("I", [self.size])
        self.size += 1
        self.escapes = self.base + (len(self.slots) >> self.shift)


class ReadingUrn(Urn):
    """Finds symbols by slot. A ball is an index into `symbols` and `counts`."""

    __slots__ = ("balls", "counts", "ranks", "symbols")

    def __init__(self, parent: Self | None, escapes: Escapes) -> None:
        super().__init__(parent, escapes)
        self.symbols: list[Hashable] = []
        self.counts: list[int] = []
        self.balls: list[int] = []
        self.ranks = array("I")  # for each ball, how many of its symbol came before it

    def admit(self, symbol: Hashable) -> None:
        ball = len(self.symbols)
        self.symbols.append(symbol)
        self.counts.append(1)
        self.balls.append(ball)
        self.ranks.append(0)
        self.escapes = self.base + (ball + 1 >> self.shift)


class Writer:
    """rANS codes the last draw first, so draws are recorded and then replayed backwards."""

    def __init__(self) -> None:
        self._totals = array("I")
        self._counts = array("I")
        self._slots: list[Sequence[int]] = []  # these grow later; the count says how many apply

    def put(self, urn: WritingUrn, symbol: Hashable) -> None:
        total = urn.size + urn.escapes
        if slots := urn.slots.get(symbol):
            self._record(slots, total)
            slots.append(urn.size)
            urn.size += 1
        else:
            assert urn.parent, "the last urn of a chain holds every symbol"
            self._record(range(urn.size, total), total)
            self.put(urn.parent, symbol)
            urn.admit(symbol)

    def finish(self) -> list[int]:
        """The stream's units, in the order in which they are read."""
        units = []
        state = FLOOR
        draws = zip(self._totals[::-1], self._counts[::-1], reversed(self._slots), strict=True)
        for total, count, slots in draws:
            if state < FLOOR or state // count * total + slots[state % count] >= CEILING:
                state, unit = divmod(state, 1 << UNIT_BITS)
                units.append(unit)
            state = state // count * total + slots[state % count]
        for _ in range(STATE_UNITS):
            state, unit = divmod(state, 1 << UNIT_BITS)
            units.append(unit)
        return units[::-1]

    def _record(self, slots: Sequence[int], total: int) -> None:
        self._totals.append(total)
        self._counts.append(len(slots))
        self._slots.append(slots)


def start_reading(units: Iterator[int]) -> tuple[Callable[[ReadingUrn], Any], Callable[[], bool]]:
    """A function that draws from an urn, and one that tells whether the stream is used up exactly.

    Drawing raises StopIteration if the stream ends early. It takes most of the time of opening a
    dictionary, and is quicker as a closure than as a method.
    """
    state = 0
    for _ in range(STATE_UNITS):
        state = state << UNIT_BITS | next(units)
    if state >= CEILING:
        raise corrupt("its edges begin wrongly")

    def draw(urn: ReadingUrn) -> Any:
        nonlocal state
        balls = urn.balls
        size = len(balls)
        total = size + urn.escapes
        slot = state % total
        if slot < size:
            ball = balls[slot]
            count = urn.counts[ball]
            state = state // total * count + urn.ranks[slot]
            if state < FLOOR:
                state = state << UNIT_BITS | next(units)
            urn.counts[ball] = count + 1
            urn.ranks.append(count)
            balls.append(ball)
            return urn.symbols[ball]
        if urn.parent is None:
            raise corrupt("it names something that does not exist")
        state = state // total * urn.escapes + (slot - size)
        if state < FLOOR:
            state = state << UNIT_BITS | next(units)
        symbol = draw(urn.parent)
        urn.admit(symbol)
        return symbol

    def finished() -> bool:
        return state == FLOOR and not any(units)

    return draw, finished
