"""Codes that people read off one screen and type into another."""

import secrets
from textwrap import wrap

from lunisol.app.ids import hash_token
from lunisol.words.normal_forms import normal_form

_SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: five bits each, and no I, L, O or U.
_MISREADINGS = str.maketrans("ILO", "110")
_GROUP = 5


def new_code(groups: int) -> str:
    return "-".join(wrap("".join(secrets.choice(_SYMBOLS) for _ in range(groups * _GROUP)), _GROUP))


def hash_code(typed: str) -> str:
    """Blind to case, spaces and dashes, and it takes a whole link for the code at its end."""
    code = normal_form("NFKC", typed.rpartition("/")[2]).upper()
    return hash_token("".join(filter(str.isalnum, code)).translate(_MISREADINGS))
