"""Drawing secrets. The caller brings the dice."""

from collections.abc import Iterable, Sequence
from itertools import chain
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
    pools = _large_enough(pools, count)
    avoided = _within_reason(avoid, pools, count)
    while True:
        pool = _pick_pool(dice, pools)
        words = tuple(pool[dice.randrange(len(pool))] for _ in range(count))
        if len(set(words) - avoided) == count:
            return Deal(words, pool)


def draw_in_turn(
    dice: Dice, pools: Sequence[Pool], count: int, earlier: Sequence[Sequence[str]]
) -> Deal:
    """Draw so that every word is dealt before any is again. `earlier` has the deals so far.

    Only a deal of several words repeats one sooner, when too few of its length are still due.
    """
    pool_of = {word: pool for pool in _large_enough(pools, count) for word in pool}
    ever, this_round = set(chain(*earlier)), _latest_round(earlier)
    latest = earlier[-1] if earlier else ()
    if this_round >= pool_of.keys():
        this_round = set()
    words: list[str] = []
    left = list(pool_of)
    while len(words) < count:
        ranks = [(word in ever, word in this_round, word in latest) for word in left]
        best = min(ranks)
        choice = [word for word, rank in zip(left, ranks, strict=True) if rank == best]
        words.append(choice[dice.randrange(len(choice))])
        left = [word for word in pool_of[words[0]] if word not in words]
    return Deal(tuple(words), pool_of[words[0]])


def _latest_round(deals: Iterable[Sequence[str]]) -> set[str]:
    """The words dealt since a deal last began with a repeat.

    Today's words can't tell where rounds ended, since the list may have been edited.
    """
    dealt: set[str] = set()
    for words in deals:
        if words[0] in dealt:
            dealt.clear()
        dealt.update(words)
    return dealt


def _large_enough(pools: Sequence[Pool], count: int) -> list[Pool]:
    if large := [pool for pool in pools if len(pool) >= count]:
        return large
    raise invalid("There are too few words of that length for this game.", cause="too_few_answers")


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
