"""The words that an owner sets for coming dates."""

import datetime as dt
from dataclasses import dataclass

from pydantic import Field

from lunisol.app.service import Work
from lunisol.features.daily.queries import deals
from lunisol.features.daily.queries.deals import Puzzle
from lunisol.features.games.types import Input
from lunisol.features.leagues.access import as_owner, to_change
from lunisol.features.leagues.queries import fixtures, picks
from lunisol.features.lists.vocabulary import refuse_if_blocked
from lunisol.features.players.tokens import Player
from lunisol.library.vocabulary import lexicon
from lunisol.rules.lexicon import SECRET_LENGTHS
from lunisol.rules.refusal import RefusedError, invalid
from lunisol.variants import find_variant
from lunisol.words.language import load_language

_FURTHEST_AHEAD = dt.timedelta(days=366)


class PickPlace(Input):
    variant: str = Field(examples=["classic"])
    timezone: str | None = None


class NewPick(PickPlace):
    word: str = Field(examples=["osmosis"])


@dataclass(frozen=True)
class SetWord:
    date: dt.date
    variant: str
    language: str
    word: str


def list_picks(
    work: Work, player: Player, league_id: str, timezone: str | None = None
) -> list[SetWord]:
    """Those that have not been dealt yet."""
    league = as_owner(work, player, league_id)
    today = work.calendar.today(work.now, timezone)
    return [SetWord(*pick) for pick in picks.coming(work.db, league.id, today)]


def set_pick(work: Work, player: Player, league_id: str, day: dt.date, asked: NewPick) -> None:
    """The word may be outside both the list and the dictionary."""
    puzzle = _undealt_puzzle(work, player, league_id, day, asked)
    language = load_language(puzzle.language)
    word = language.normalise(asked.word)
    lexicon(language).check_spelling(word, SECRET_LENGTHS)
    refuse_if_blocked(work, language.code, word)
    picks.put(work.db, puzzle, word)


def drop_pick(work: Work, player: Player, league_id: str, day: dt.date, asked: PickPlace) -> None:
    picks.take(work.db, _undealt_puzzle(work, player, league_id, day, asked))


def _undealt_puzzle(
    work: Work, player: Player, league_id: str, day: dt.date, asked: PickPlace
) -> Puzzle:
    league = to_change(work, player, league_id)
    today = work.calendar.today(work.now, asked.timezone)
    if not today <= day <= today + _FURTHEST_AHEAD:
        raise invalid(f"Choose a date from {today} to {today + _FURTHEST_AHEAD}.")
    variant = find_variant(asked.variant)
    if variant.board_counts[0] > 1:
        raise invalid("A word can be set only for a game with one board.")
    for game in fixtures.on(work.db, league.id, day):
        if game.variant == variant.name and game.list_id:
            puzzle = Puzzle(league.id, game.variant, game.language, day)
            if deals.find(work.db, puzzle):
                raise RefusedError("already_dealt", f"The word for {day} has already been dealt.")
            return puzzle
    raise RefusedError("not_in_league", f"On {day} this game is not dealt from the league's list.")
