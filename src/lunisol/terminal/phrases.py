"""The terminal's text, in one language."""

import json
from itertools import filterfalse

from lunisol.app.user_text import is_control
from lunisol.library.vocabulary import find_language
from lunisol.text import TRANSLATIONS


class Phrases:
    """The share text's labels come too: they name the variants, the marks and the aids."""

    def __init__(self, language: str) -> None:
        self.language = language
        folder = TRANSLATIONS / find_language(language).code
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
    """Without control characters."""
    return text if text.isprintable() else "".join(filterfalse(is_control, text))
