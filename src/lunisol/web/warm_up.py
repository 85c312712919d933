"""Loading, before the first request, what a first guess would else wait for."""

from datetime import date

from lunisol.library.sharing import share_writer
from lunisol.rules.share import ShareStyle
from lunisol.words.language import language_codes, load_language


def warm_up() -> None:
    for language in map(load_language, language_codes()):
        word = language.answers(5)[0]
        _ = word in language.guesses, language.is_blocked(word), language.definition(word)
    share_writer(ShareStyle.EMOJI, load_language("en"), date.min, "en")
