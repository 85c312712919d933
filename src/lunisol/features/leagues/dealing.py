"""Asking for a league's game gives the one that counts there: its own, or the server's."""

import datetime as dt

from lunisol.app.work import Change, StaleError, Work
from lunisol.features.daily import (
    DAILY,
    Dealt,
    Puzzle,
    daily_setup,
    deal,
    puzzle_asked,
    puzzle_setup,
    stored_deal,
)
from lunisol.features.leagues.access import as_member
from lunisol.features.leagues.contests import LeagueContest, LeaguePuzzle
from lunisol.features.leagues.queries import league_lists, leagues, picks, schedule
from lunisol.features.leagues.queries.leagues import League
from lunisol.features.leagues.queries.schedule import ScheduledGame
from lunisol.features.leagues.tables import SERIES_PREFIX
from lunisol.features.lists import WordSource, blocked_words
from lunisol.features.play import Contest, GameOptions, GameSetup, practice_setup
from lunisol.features.players import Player
from lunisol.rules.refusal import RefusedError
from lunisol.rules.variant import Mode
from lunisol.words.language import load_language


def league_setup(
    work: Work, player: Player, asked: GameOptions, league_id: str
) -> Change[GameSetup]:
    if asked.mode is Mode.PRACTICE:
        asked.variant_and_language()  # Bad input is named before an unknown league is.
        asked.refuse("date")
        return _practice(work, asked, as_member(work, player, league_id))
    wanted, league = puzzle_asked(work, asked), as_member(work, player, league_id)
    for game in schedule.on(work.db, league.id, wanted.date):
        if (game.variant, game.language) != (wanted.variant, wanted.language):
            continue
        if game.list_id is None:
            return daily_setup(work, player, asked)
        puzzle = puzzle_of(league.id, game, wanted.date)
        dealt = stored_deal(work, puzzle) or _deal(work, league, game, puzzle)
        return Change(puzzle_setup(work, player, asked, puzzle, dealt.answer), dealt.writes)
    raise RefusedError("not_in_league", f"This league does not play this game on {wanted.date}.")


def puzzle_of(league_id: str, game: ScheduledGame, day: dt.date) -> Puzzle:
    if game.list_id is None:
        return Puzzle(DAILY, game.variant, game.language, day)
    return LeaguePuzzle(SERIES_PREFIX + league_id, game.variant, game.language, day)


def _practice(work: Work, asked: GameOptions, league: League) -> Change[GameSetup]:
    """A league practises on its newest list."""
    newest = league_lists.current(work.db, league.id)
    if newest is None or newest.language != asked.language:
        return practice_setup(work, asked, Contest())
    contest = LeagueContest(SERIES_PREFIX + league.id)
    return practice_setup(work, asked, contest, league_lists.words(work.db, newest.id))


def _deal(work: Work, league: League, game: ScheduledGame, puzzle: Puzzle) -> Change[Dealt]:
    place = league.id, puzzle.date, game
    picked = picks.find(work.db, *place)

    def take_pick(work: Work) -> None:
        """The lock keeps the owner from changing the word or the list until it is dealt."""
        if (
            leagues.lock(work.db, league.id) != league
            or game not in schedule.on(work.db, league.id, puzzle.date)
            or picks.take(work.db, *place) != picked
        ):
            raise StaleError

    source = WordSource(
        load_language(game.language), league_lists.words(work.db, str(game.list_id))
    )
    word = None if picked in blocked_words(work, game.language) else picked
    dealt = deal(work, puzzle, source, word, by=league.owner_id)
    return Change(dealt.answer, [take_pick, *dealt.writes])
