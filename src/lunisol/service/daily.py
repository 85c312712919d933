"""Dealing the daily words."""

from datetime import timedelta

from lunisol.rules.dealing import draw
from lunisol.service.core import Work
from lunisol.service.word_sources import WordSource
from lunisol.store import deals
from lunisol.store.deals import Dealt, Puzzle
from lunisol.variants import VARIANTS

_NEARBY = timedelta(days=365)


def daily_deal(work: Work, puzzle: Puzzle, source: WordSource) -> Dealt:
    """The puzzle's words, drawn when it is first asked for. If two nodes draw, one draw stands."""
    while (dealt := deals.find(work.db, puzzle)) is None:
        variant = VARIANTS[puzzle.variant]
        pools = source.pools(variant.lengths(puzzle.date), insist=False)
        avoid = deals.words_around(work.db, puzzle, _NEARBY)
        deals.add(work.db, puzzle, draw(work.dice, pools, variant.board_counts[0], avoid))
    return dealt
