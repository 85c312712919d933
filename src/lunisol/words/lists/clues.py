"""Keeping a clue from giving its word away."""

import re

from lunisol.words.language import Language
from lunisol.words.lists.model import Entry

BLANK = "____"


def hide_word(clue: str, entry: Entry, language: Language) -> str:
    """The clue with a blank in place of the entry's word."""
    return re.sub(
        r"\w+", lambda it: BLANK if entry.word in language.normalise(it[0]) else it[0], clue
    )
