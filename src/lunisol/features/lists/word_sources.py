"""Where a game's words come from: the language, as the operator amends it, or a league's list."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from lunisol.app.service import Work
from lunisol.features.leagues.access import as_member
from lunisol.features.leagues.queries import fixtures, league_lists
from lunisol.features.lists.queries import OperatorWords
from lunisol.features.lists.vocabulary import operators_words
from lunisol.features.players.tokens import Player
from lunisol.library.vocabulary import answer_pool
from lunisol.rules.lexicon import Lexicon
from lunisol.rules.pool import Pool
from lunisol.rules.refusal import RefusedError
from lunisol.words.language import Language


@dataclass(frozen=True)
class WordSource:
    """`league` is "" unless the words are a league's own."""

    language: Language
    league: str = ""
    list_id: str | None = None

    def pools(self, work: Work, lengths: Sequence[int], *, insist: bool) -> list[Pool]:
        """What to deal from. With `insist`, the player chose the length, and no other will do."""
        amendments = operators_words(work, self.language.code)
        if self.list_id is None:
            amended = (_amended_pool(self.language, length, amendments) for length in lengths)
            return [pool for pool in amended if pool]
        own = _by_length(league_lists.words(work.db, self.list_id), amendments.blocked)
        return [pool for pool in own if pool.length in lengths or not insist]

    def pool_around(self, work: Work, word: str) -> Pool:
        """The possible answers when the owner chose this one, perhaps from outside the list."""
        own = self.pools(work, [len(word)], insist=True)
        if own and word in own[0]:
            return own[0]
        familiar = WordSource(self.language).pools(work, [len(word)], insist=True)
        return Pool([word, *(each for pool in own + familiar for each in pool)])


def practice_source(
    work: Work, player: Player, language: Language, league_id: str | None
) -> WordSource:
    """A league practises on its newest list."""
    if league_id is not None:
        newest = league_lists.current(work.db, as_member(work, player, league_id).id)
        if newest and newest.language == language.code:
            return WordSource(language, league_id, newest.id)
    return WordSource(language)


def dated_source(
    work: Work,
    player: Player,
    language: Language,
    league_id: str | None,
    variant: str,
    day: dt.date,
) -> WordSource:
    """Asking for a league's game gives the one that counts there, its own or the server's."""
    if league_id is None:
        return WordSource(language)
    for it in fixtures.on(work.db, as_member(work, player, league_id).id, day):
        if (it.variant, it.language) == (variant, language.code):
            return WordSource(language, league_id if it.list_id else "", it.list_id)
    raise RefusedError("not_in_league", f"This league does not play this game on {day}.")


def valid_guesses(work: Work, language: Language, league: str) -> Lexicon:
    """The database is asked only about words that the dictionary lacks.

    A word that an owner set for a date is not among these: accepting it in another game would
    give it away. The pool of its own game vouches for it.
    """

    def knows(word: str) -> bool:
        if word in language.guesses:
            return True
        added = operators_words(work, language.code)
        if word in added.guesses or word in added.answers:
            return True
        return bool(league) and league_lists.has_word(work.db, league, language.code, word)

    return Lexicon(language.alphabet, knows)


@lru_cache(maxsize=128)
def _amended_pool(language: Language, length: int, amendments: OperatorWords) -> Pool | None:
    if not (amendments.blocked or amendments.answers):
        return answer_pool(language, length)
    added = (word for word in amendments.answers if len(word) == length)
    words = {*language.answers(length), *added} - amendments.blocked
    return Pool(words) if words else None


@lru_cache(maxsize=64)
def _by_length(words: tuple[str, ...], blocked: frozenset[str]) -> list[Pool]:
    allowed = sorted((word for word in words if word not in blocked), key=len)
    return [Pool(same_length) for _, same_length in groupby(allowed, key=len)]
