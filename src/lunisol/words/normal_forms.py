"""Unicode normalisation that is safe on text from anyone."""

import unicodedata
from typing import Literal

_LONGEST_TEXT = 1024


def normal_form(form: Literal["NFC", "NFKC"], text: str) -> str:
    """Text too long to be a word, a name or a password is left as it is, to be refused.

    Putting a run of accents in order takes quadratic time, during which no other thread runs.
    """
    return unicodedata.normalize(form, text) if len(text) <= _LONGEST_TEXT else text
