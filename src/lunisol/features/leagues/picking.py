"""The words that an owner sets for coming dates."""

import datetime as dt

from pydantic import Field

from lunisol.app.calendar import check_date
from lunisol.app.inputs import Input
from lunisol.app.work import Work
from lunisol.features.daily import dealt_words
from lunisol.features.leagues.access import as_owner, lock_as_owner
from lunisol.features.leagues.dealing import puzzle_of
from lunisol.features.leagues.queries import picks, schedule
from lunisol.features.leagues.queries.schedule import ScheduledGame
from lunisol.features.leagues.types import Pick
from lunisol.features.lists import refuse_if_blocked
from lunisol.features.players import Player
from lunisol.library.vocabulary import lexicon
from lunisol.rules.lexicon import SECRET_LENGTHS
from lunisol.rules.refusal import RefusedError, invalid
from lunisol.variants import find_variant
from lunisol.words.language import load_language

_FURTHEST_AHEAD = dt.timedelta(days=366)


class PickQuery(Input):
    variant: str = Field(examples=["classic"])
    timezone: str | None = None


class NewPick(PickQuery):
    word: str = Field(examples=["osmosis"])


def list_picks(
    work: Work, player: Player, league_id: str, timezone: str | None = None
) -> list[Pick]:
    """Those that have not been dealt yet."""
    league = as_owner(work, player, league_id)
    today = work.calendar.today(work.now, timezone)
    return picks.coming(work.db, league.id, today)


def set_pick(work: Work, player: Player, league_id: str, day: dt.date, asked: NewPick) -> None:
    """The word may be outside both the list and the dictionary."""
    game = _undealt_game(work, player, league_id, day, asked)
    language = load_language(game.language)
    word = language.normalise(asked.word)
    lexicon(language).check_spelling(word, SECRET_LENGTHS)
    refuse_if_blocked(work, language.code, word)
    picks.put(work.db, league_id, day, game, word)


def drop_pick(work: Work, player: Player, league_id: str, day: dt.date, asked: PickQuery) -> None:
    picks.take(work.db, league_id, day, _undealt_game(work, player, league_id, day, asked))


def _undealt_game(
    work: Work, player: Player, league_id: str, day: dt.date, asked: PickQuery
) -> ScheduledGame:
    league = lock_as_owner(work, player, league_id)
    today = work.calendar.today(work.now, asked.timezone)
    check_date(day, today, today + _FURTHEST_AHEAD)
    variant = find_variant(asked.variant)
    if variant.board_counts[0] > 1:
        raise invalid("A word can be set only for a game with one board.")
    for game in schedule.on(work.db, league.id, day):
        if game.variant == variant.name and game.list_id:
            if dealt_words(work.db, puzzle_of(league.id, game, day)):
                raise RefusedError("already_dealt", f"The word for {day} has already been dealt.")
            return game
    raise RefusedError("not_in_league", f"On {day} this game is not dealt from the league's list.")
