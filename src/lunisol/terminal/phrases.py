"""The terminal's text, in one language."""

import json
import unicodedata

from lunisol.library.vocabulary import find_language

_DIRECTION_OVERRIDES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class Phrases:
    """The share text's labels come too: they name the variants, the marks and the aids."""

    def __init__(self, language: str) -> None:
        self.language = language
        folder = find_language(language).folder / "text"
        self._templates: dict[str, str] = {}
        for part in ("share", "terminal"):
            self._templates |= json.loads((folder / f"{part}.json").read_bytes())

    def __call__(self, key: str, /, **facts: object) -> str:
        return self._templates[key].format(**facts)

    def __contains__(self, key: str) -> bool:
        return key in self._templates

    def variant(self, name: str) -> str:
        """A server may have variants that this terminal has no name for."""
        return self._templates.get(name, name.capitalize())


def printable(text: str) -> str:
    """Without what could drive a terminal, start a new line or rearrange the text around it."""
    return text if text.isprintable() else "".join(filter(_is_harmless, text))


def _is_harmless(character: str) -> bool:
    return (
        unicodedata.category(character) not in ("Cc", "Cs", "Zl", "Zp")
        and unicodedata.bidirectional(character) not in _DIRECTION_OVERRIDES
    )
