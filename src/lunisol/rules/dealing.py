"""Drawing secrets. The caller brings the dice."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from lunisol.rules.pool import Pool
from lunisol.rules.refusal import invalid


class Dice(Protocol):
    def randrange(self, stop: int, /) -> int: ...


class Deal(NamedTuple):
    secrets: tuple[str, ...]
    pool: Pool


def draw(dice: Dice, pools: Sequence[Pool], count: int, avoid: Iterable[str] = ()) -> Deal:
    """Draw distinct words from one of the pools, each first word as likely as any other.

    `avoid` comes most unwanted first, and is heeded until it would rule out half of the words.
    """
    pools = [pool for pool in pools if len(pool) >= count]
    if not pools:
        raise invalid(
            "There are too few words of that length for this game.", cause="too_few_answers"
        )
    avoided = _within_reason(avoid, pools, count)
    while True:
        pool = _pick_pool(dice, pools)
        words = tuple(pool[dice.randrange(len(pool))] for _ in range(count))
        if len(set(words) - avoided) == count:
            return Deal(words, pool)


def _within_reason(avoid: Iterable[str], pools: Sequence[Pool], count: int) -> set[str]:
    sizes = [len(pool) for pool in pools]
    most = min(sum(sizes) // 2, sum(size - count + 1 for size in sizes) - 1)
    avoided: set[str] = set()
    for word in avoid:
        if len(avoided) < most and any(word in pool for pool in pools):
            avoided.add(word)
    return avoided


def _pick_pool(dice: Dice, pools: Sequence[Pool]) -> Pool:
    ticket = dice.randrange(sum(map(len, pools)))
    for pool in pools[:-1]:
        if (ticket := ticket - len(pool)) < 0:
            return pool
    return pools[-1]
