"""Short text that one player writes and others read."""

import unicodedata
from itertools import filterfalse

from lunisol.rules.refusal import invalid
from lunisol.words.normal_forms import normal_form

_DIRECTION_OVERRIDES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def one_line(text: str, what: str, longest: int) -> str:
    """The text with its spacing tidied, possibly empty."""
    line = normal_form("NFC", " ".join(text.split()))
    if len(line) > longest:
        raise invalid(
            f"The {what} may have at most {longest} characters.", cause="too_long", longest=longest
        )
    if not line.isprintable() and (control := next(filter(is_control, line), None)):
        raise invalid(
            f"The {what} has a control character, U+{ord(control):04X}.", cause="control_character"
        )
    return line


def shortened(text: str, longest: int) -> str:
    """What `one_line` accepts, for text that came in a file and that nobody can be asked about."""
    line = " ".join(text.split())
    if not line.isprintable():
        line = " ".join("".join(filterfalse(is_control, line)).split())
    line = normal_form("NFC", line)
    return line if len(line) <= longest else f"{line[: longest - 1]}…"


def is_control(character: str) -> bool:
    """Whether it could drive a terminal, start a new line or rearrange the text around it."""
    return (
        unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
        or unicodedata.bidirectional(character) in _DIRECTION_OVERRIDES
    )
