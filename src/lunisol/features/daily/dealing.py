"""Dealing a date's words, when they are first asked for. If two nodes draw, one draw stands."""

from datetime import timedelta

from lunisol.app.calendar import FIRST_DATE
from lunisol.app.work import Change, StaleError, Work
from lunisol.features.daily.puzzles import Puzzle
from lunisol.features.daily.queries import deals
from lunisol.features.daily.queries.deals import Dealt
from lunisol.features.daily.tables import DAILY
from lunisol.features.lists import WordSource
from lunisol.features.play import GameOptions, GameSetup, keep_pool
from lunisol.features.players import Player
from lunisol.rules.choices import choose
from lunisol.rules.dealing import Deal, draw, draw_in_turn
from lunisol.rules.refusal import invalid
from lunisol.rules.variant import Mode
from lunisol.variants import VARIANTS
from lunisol.words.language import load_language

_NEARBY = timedelta(days=365)


def daily_setup(work: Work, player: Player, asked: GameOptions) -> Change[GameSetup]:
    puzzle = puzzle_asked(work, asked)
    source = WordSource(load_language(puzzle.language))
    dealt = stored_deal(work, puzzle) or deal(work, puzzle, source)
    return dealt.map(lambda it: puzzle_setup(work, player, asked, puzzle, it))


def stored_deal(work: Work, puzzle: Puzzle) -> Change[Dealt] | None:
    found = deals.find(work, puzzle)

    def check_chooser(work: Work) -> None:
        """They are unranked, and may meanwhile have been merged into the player."""
        if found and deals.chosen_by(work.db, puzzle) != found.chosen_by:
            raise StaleError

    return found and Change(found, [check_chooser] if found.chosen_by else ())


def puzzle_asked(work: Work, asked: GameOptions) -> Puzzle:
    """In the server's series."""
    variant, language = asked.variant_and_language()
    if asked.mode is Mode.ARCHIVE and asked.date is None:
        raise invalid("Say which date to play from the archive.")
    today = work.calendar.today(work.now, asked.timezone)
    day = asked.date or today
    if day > today:
        raise invalid(f"{day} is in the future: today is {today}.", cause="no_puzzle")
    if day < FIRST_DATE:
        raise invalid(f"The archive begins on {FIRST_DATE}.", cause="no_puzzle")
    return Puzzle(DAILY, variant.name, language.code, day)


def puzzle_setup(
    work: Work, player: Player, asked: GameOptions, puzzle: Puzzle, dealt: Dealt
) -> GameSetup:
    choose("number of boards", asked.boards, [len(dealt.deal.secrets)])
    choose("length", asked.length, [dealt.deal.pool.length])
    is_today = puzzle.date == work.calendar.today(work.now, asked.timezone)
    return GameSetup(
        contest=puzzle,
        variant=VARIANTS[puzzle.variant],
        language=puzzle.language,
        mode=Mode.DAILY if is_today else Mode.ARCHIVE,
        deal=dealt.deal,
        ranked=dealt.chosen_by != player.id,
        date=puzzle.date,
    )


def deal(
    work: Work, puzzle: Puzzle, source: WordSource, word: str | None = None, by: str | None = None
) -> Change[Dealt]:
    """Deal the word that somebody chose, or else draw."""
    if word:
        dealt = Dealt(Deal((word,), source.pool_around(work, word)), by)
    else:
        dealt = Dealt(_draw(work, puzzle, source), None)

    def store(work: Work) -> None:
        if not deals.add(work.db, puzzle, dealt):
            raise StaleError

    return Change(dealt, [*keep_pool(work, dealt.deal.pool), store])


def _draw(work: Work, puzzle: Puzzle, source: WordSource) -> Deal:
    """The server's lists are public, so going through one would tell its last words."""
    variant = VARIANTS[puzzle.variant]
    pools = source.pools(work, variant.lengths(puzzle.date), insist=False)
    count = variant.board_counts[0]
    if source.own is None:
        return draw(work.dice, pools, count, deals.words_around(work.db, puzzle, _NEARBY))
    return draw_in_turn(work.dice, pools, count, deals.all_dealt(work.db, puzzle))
