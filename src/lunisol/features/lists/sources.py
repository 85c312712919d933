"""Where a game's answers come from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from lunisol.app.work import Work
from lunisol.features.lists.queries.operator_words import OperatorWords
from lunisol.features.lists.vocabulary import operators_words
from lunisol.library.vocabulary import answer_pool
from lunisol.rules.pool import Pool
from lunisol.words.language import Language


@dataclass(frozen=True)
class WordSource:
    """Somebody's `own` words, or else the language's answers, as the operator amends them."""

    language: Language
    own: tuple[str, ...] | None = None

    def pools(self, work: Work, lengths: Sequence[int], *, insist: bool) -> list[Pool]:
        """What to deal from. With `insist`, the player chose the length, and no other will do."""
        amendments = operators_words(work, self.language.code)
        if self.own is None:
            amended = (_amended_pool(self.language, length, amendments) for length in lengths)
            return [pool for pool in amended if pool]
        own = _by_length(self.own, self.language, amendments.blocked)
        return [pool for pool in own if pool.length in lengths or not insist]

    def pool_around(self, work: Work, word: str) -> Pool:
        """The possible answers when the owner chose this one, perhaps from outside the list."""
        own = self.pools(work, [len(word)], insist=True)
        if own and word in own[0]:
            return own[0]
        familiar = WordSource(self.language).pools(work, [len(word)], insist=True)
        return Pool([word, *(each for pool in own + familiar for each in pool)])


@lru_cache(maxsize=128)
def _amended_pool(language: Language, length: int, amendments: OperatorWords) -> Pool | None:
    if not (amendments.blocked or amendments.answers):
        return answer_pool(language, length)
    added = (word for word in amendments.answers if len(word) == length)
    allowed = (word for word in added if not language.is_blocked(word))
    words = {*language.answers(length), *allowed} - amendments.blocked
    return Pool(words) if words else None


@lru_cache(maxsize=64)
def _by_length(words: tuple[str, ...], language: Language, blocked: frozenset[str]) -> list[Pool]:
    allowed = [word for word in words if word not in blocked and not language.is_blocked(word)]
    return [Pool(same_length) for _, same_length in groupby(sorted(allowed, key=len), key=len)]
