"""What is a guess in a contest."""

from lunisol.app.work import Work
from lunisol.features.lists import is_valid_guess, refuse_if_blocked
from lunisol.features.play.stored import StoredGame
from lunisol.rules.lexicon import Lexicon
from lunisol.words.language import load_language
from lunisol.words.normal_forms import normal_form


def read_guess(work: Work, stored: StoredGame, typed: str) -> tuple[str, Lexicon]:
    """The word as the game spells it, and the lexicon that judges it."""
    record, contest, game = stored
    language = load_language(record.language)

    def knows(word: str) -> bool:
        folded = language.normalise(word)
        if contest.refuses_blocked and word not in game.dealt:
            refuse_if_blocked(work, language, folded)
        return is_valid_guess(work, language, folded) or contest.accepts(work, record, word)

    if contest.accents_count(work):
        unfolded = Lexicon(language.alphabet + "".join(language.folds), knows)
        return normal_form("NFC", typed.strip().lower()), unfolded
    return language.normalise(typed), Lexicon(language.alphabet, knows)
