"""Short text that one player writes and others read."""

import unicodedata

from lunisol.rules.refusal import invalid

# Controls could drive a terminal, and direction overrides could rearrange the text around them.
_DIRECTION_OVERRIDES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def one_line(text: str, what: str, longest: int) -> str:
    """The text with its spacing tidied, possibly empty."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    if len(line) > longest:
        raise invalid(f"The {what} may have at most {longest} characters.")
    for character in line:
        is_control = unicodedata.category(character) in ("Cc", "Cs")
        if is_control or unicodedata.bidirectional(character) in _DIRECTION_OVERRIDES:
            raise invalid(f"The {what} has a control character, U+{ord(character):04X}.")
    return line
