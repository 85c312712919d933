"""The browser's text, in two bundles for each language: the first board's, and all the rest."""

import json

from lunisol.text import TRANSLATIONS

Parts = dict[str, dict[str, object]]

_FALLBACK = "en"
_NOT_FOR_BROWSERS = {"share", "terminal"}


def bundles(code: str) -> dict[str, dict[str, Parts]]:
    """English texts fill the gaps, and are kept apart because their plural rules differ."""
    own = _parts(code)
    missing = {
        part: {name: text for name, text in texts.items() if name not in own.get(part, {})}
        for part, texts in _parts(_FALLBACK).items()
    }
    found: dict[str, dict[str, Parts]] = {"core": {}, "screens": {}}
    for language, parts in [(code, own), (_FALLBACK, missing)]:
        for part, texts in parts.items():
            if texts:
                found["core" if part == "core" else "screens"].setdefault(language, {})[part] = (
                    texts
                )
    return found


def _parts(code: str) -> Parts:
    paths = sorted((TRANSLATIONS / code).glob("*.json"))
    return {
        it.stem: json.loads(it.read_bytes()) for it in paths if it.stem not in _NOT_FOR_BROWSERS
    }
