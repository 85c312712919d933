"""Interface text says the same things in every language."""

import json
import re

import pytest

from lunisol.text import TRANSLATIONS
from lunisol.words.language import language_codes

PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}


def without_repeats(pairs):
    keys = [key for key, _ in pairs]
    assert [key for key in keys if keys.count(key) > 1] == []
    return dict(pairs)


def placeholders(text):
    """Those of a text, or of all its plural forms together."""
    forms = text if isinstance(text, dict) else {"other": text}
    assert "other" in forms
    assert forms.keys() <= PLURAL_FORMS
    assert all(form.strip() for form in forms.values())
    return {name for form in forms.values() for name in re.findall(r"\{(\w+)\}", form)}


def outline(code):
    return {
        f"{path.stem}.{key}": placeholders(text)
        for path in (TRANSLATIONS / code).glob("*.json")
        for key, text in json.loads(path.read_bytes(), object_pairs_hook=without_repeats).items()
    }


@pytest.mark.parametrize("code", [code for code in language_codes() if code != "en"])
def test_a_language_has_the_parts_keys_and_placeholders_of_english(code):
    english = outline("en")
    assert english["share.score"] == {"score"}
    assert outline(code) == english
