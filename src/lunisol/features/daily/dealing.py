"""Dealing the daily words."""

from datetime import timedelta

from lunisol.app.service import Work
from lunisol.features.daily.queries import deals
from lunisol.features.daily.queries.deals import Dealt, Puzzle
from lunisol.features.leagues.access import no_such_league
from lunisol.features.leagues.queries import leagues, picks
from lunisol.features.lists.vocabulary import blocked_words
from lunisol.features.lists.word_sources import WordSource
from lunisol.rules.dealing import Deal, draw
from lunisol.variants import VARIANTS

_NEARBY = timedelta(days=365)


def daily_deal(work: Work, puzzle: Puzzle, source: WordSource) -> Dealt:
    """The puzzle's words, drawn when it is first asked for. If two nodes draw, one draw stands."""
    while (dealt := deals.find(work.db, puzzle)) is None:
        deals.add(work.db, puzzle, *(_picked(work, puzzle, source) or _drawn(work, puzzle, source)))
    return dealt


def _picked(work: Work, puzzle: Puzzle, source: WordSource) -> Dealt | None:
    if not puzzle.league:
        return None
    league = leagues.lock(work.db, puzzle.league)  # So that no word is set while this one is dealt.
    if league is None:
        raise no_such_league()
    word = picks.take(work.db, puzzle)
    if word is None or word in blocked_words(work, puzzle.language):
        return None
    return Dealt(Deal((word,), source.pool_around(work, word)), league.owner_id)


def _drawn(work: Work, puzzle: Puzzle, source: WordSource) -> Dealt:
    variant = VARIANTS[puzzle.variant]
    pools = source.pools(work, variant.lengths(puzzle.date), insist=False)
    avoid = deals.words_around(work.db, puzzle, _NEARBY)
    return Dealt(draw(work.dice, pools, variant.board_counts[0], avoid), None)
