"""Where a game's words come from."""

from collections.abc import Sequence
from dataclasses import dataclass

from lunisol.library.vocabulary import answer_pool, lexicon
from lunisol.rules.lexicon import Lexicon
from lunisol.rules.pool import Pool
from lunisol.rules.refusal import RefusedError
from lunisol.service.core import Work
from lunisol.service.players import Player
from lunisol.words.language import Language


@dataclass(frozen=True)
class WordSource:
    """`league` is "" unless the words are a league's own."""

    language: Language
    league: str = ""

    def pools(self, lengths: Sequence[int], *, insist: bool) -> list[Pool]:
        """What to deal from. With `insist`, the player chose the length, and no other will do."""
        return [answer_pool(self.language, length) for length in lengths]


def word_source(work: Work, player: Player, language: Language, league: str | None) -> WordSource:
    if league is not None:
        raise RefusedError("not_found", "You are in no league with this id.")
    return WordSource(language)


def valid_guesses(work: Work, language: Language, league: str) -> Lexicon:
    return lexicon(language)
