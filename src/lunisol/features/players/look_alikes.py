"""Reducing text to how it looks, by the confusables data of Unicode's UTS #39."""

import json
import re
import unicodedata
from functools import cache
from importlib.resources import files
from typing import Literal

_ACCENTS = "\u0300-\u0303\u0305-\u036f"  # Not the macron, by which the data tells Б from В.
_BLANKS = "\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"  # Letters and symbols that draw nothing.
_VARIATION_SELECTORS = "\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef"
_FAINT = re.compile(f"[{_ACCENTS}{_BLANKS}{_VARIATION_SELECTORS}]")
_DIRECTION_MARK = "\u200e"  # The data wraps right-to-left characters in it.


def skeleton(text: str) -> str:
    """Equal for texts that differ only by look-alikes, accents, spacing or punctuation."""
    # Look-alikes go first: to change case would hide that I looks like l, and Cyrillic В like B.
    shapes = _to_prototypes(_to_prototypes(text, "NFD"), "NFKD")
    small = _FAINT.sub("", _to_prototypes(shapes.casefold(), "NFKD").casefold())
    return "".join(each for each in small if unicodedata.category(each)[0] in "LMNS")


def is_visible(character: str) -> bool:
    return not _FAINT.match(character) and unicodedata.category(character)[0] not in "CZ"


def _to_prototypes(text: str, form: Literal["NFD", "NFKD"]) -> str:
    return unicodedata.normalize(form, text).translate(_prototypes())


@cache
def _prototypes() -> dict[int, str]:
    """The one text that stands for each group of look-alikes.

    The data lists each pair both ways. A group's prototype is the member that all others point
    at, and the only one that may be longer than a character.
    """
    data = files("confusable_homoglyphs").joinpath("confusables.json").read_bytes()
    # Dropping each character's name as it is read spares the worker most of the memory.
    listed = json.loads(data, object_hook=lambda entry: entry["c"] if len(entry) == 2 else entry)
    alike = {_bare(text): [_bare(each) for each in others] for text, others in listed.items()}

    def standing(text: str) -> tuple[bool, int, int]:
        return len(text) > 1, len(alike[text]), -ord(text[0])

    return {
        ord(text): prototype
        for text, others in alike.items()
        if len(text) == 1 and (prototype := max(text, *others, key=standing)) != text
    }


def _bare(text: str) -> str:
    return text.strip(_DIRECTION_MARK)
