"""A language's words, in the shapes that the rules take."""

from functools import cache

from cachetools.func import lru_cache

from lunisol.rules.lexicon import Lexicon
from lunisol.rules.pool import Pool
from lunisol.rules.refusal import invalid
from lunisol.words.language import Language, UnknownLanguageError, load_language


def find_language(code: str) -> Language:
    try:
        return load_language(code)
    except UnknownLanguageError as error:
        raise invalid(str(error), cause="not_offered") from None


def lexicon(language: Language) -> Lexicon:
    return Lexicon(language.alphabet, lambda word: word in language.guesses)


@cache
def answer_pool(language: Language, length: int) -> Pool:
    """The familiar words of one length, from which games are dealt."""
    return Pool(language.answers(length))


@lru_cache(maxsize=8)
def dictionary_pool(language: Language, length: int) -> Pool:
    """Every word of one length: the possible answers when a person chose the secret."""
    return Pool.of_ordered(language.guesses.of_length(length))
