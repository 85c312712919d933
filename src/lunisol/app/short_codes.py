"""The codes of classes and rooms, which are read aloud and typed by children."""

import re
import secrets

from lunisol.words.normal_forms import normal_form

_LENGTH = 6
# No vowel, nothing that looks like another symbol, and few letters that rhyme.
_SYMBOLS = "CFHJKMPRTWXY23456789"
# Three letters in a row might suggest a word, and a doubled symbol is easily heard as one.
_UNFIT = re.compile(r"\D{3}|(.)\1|69|F[CK]|WC")
_MISREADINGS = str.maketrans("ZSGB", "2568")


def new_short_code() -> str:
    while True:
        code = "".join(secrets.choice(_SYMBOLS) for _ in range(_LENGTH))
        if not _UNFIT.search(code):
            return code


def read_short_code(typed: str) -> str:
    """Blind to case, spaces and dashes."""
    return "".join(filter(str.isalnum, normal_form("NFKC", typed).upper())).translate(_MISREADINGS)
