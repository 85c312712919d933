"""Games on words drawn for one player, which count nowhere and are not kept for ever."""

from collections.abc import Iterator
from datetime import timedelta

from sqlalchemy import and_, or_

from lunisol.app.jobs import PeriodicJob, delete_in_batches
from lunisol.app.service import Service
from lunisol.app.work import Change, Work
from lunisol.features.lists import WordSource
from lunisol.features.play.contests import Contest, GameSetup
from lunisol.features.play.queries.pools import keep_pool
from lunisol.features.play.tables import games
from lunisol.features.play.types import GameOptions
from lunisol.rules.choices import choose
from lunisol.rules.dealing import draw
from lunisol.rules.lexicon import SECRET_LENGTHS
from lunisol.rules.variant import Mode, Variant
from lunisol.rules.view import Status
from lunisol.variants import VARIANTS
from lunisol.words.language import Language

UNFINISHED_PRACTICE = timedelta(days=30)
FINISHED_PRACTICE = timedelta(days=400)


def practice_setup(work: Work, asked: GameOptions, contest: Contest) -> Change[GameSetup]:
    variant, language = practice_asked(asked)
    return draw_practice(work, asked, variant, WordSource(language), contest)


def practice_asked(asked: GameOptions) -> tuple[Variant, Language]:
    variant_and_language = asked.variant_and_language()
    asked.refuse("date")
    return variant_and_language


def draw_practice(
    work: Work, asked: GameOptions, variant: Variant, source: WordSource, contest: Contest
) -> Change[GameSetup]:
    boards = choose("number of boards", asked.boards, variant.board_counts)
    if asked.length is None:
        offered = source.pools(work, variant.lengths(None), insist=False)
    else:
        offered = source.pools(work, [choose("length", asked.length, SECRET_LENGTHS)], insist=True)
    deal = draw(work.dice, offered, boards)
    setup = GameSetup(contest, variant, source.language.code, Mode.PRACTICE, deal, round=None)
    return Change(setup, keep_pool(work, deal.pool))


def _purge(service: Service) -> Iterator[int]:
    now, touched = service.clock(), games.c.updated_at
    # A variant with no daily game has only its practice games to make statistics from.
    keep = [name for name, variant in VARIANTS.items() if Mode.DAILY not in variant.modes]
    unfinished = and_(games.c.status == Status.PLAYING, touched < now - UNFINISHED_PRACTICE)
    old = and_(touched < now - FINISHED_PRACTICE, games.c.variant.not_in(keep))
    return delete_in_batches(service, games, and_(games.c.round.is_(None), or_(unfinished, old)))


PURGE = PeriodicJob("purge practice games", timedelta(days=1), _purge)
