"""The interface text, against the code that uses it and the rules that it explains."""

import json
import re
from pathlib import Path

import pytest

from lunisol.rules.marking import mark
from lunisol.text import TRANSLATIONS
from lunisol.words.language import language_codes, load_language

SOURCE = Path(__file__).parents[3] / "browser"


def texts(code):
    return {
        f"{path.stem}.{key}": text
        for path in (TRANSLATIONS / code).glob("*.json")
        for key, text in json.loads(path.read_text(encoding="utf-8")).items()
    }


def test_every_key_written_in_the_client_has_a_text():
    code = "".join(path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.ts*"))
    keys = set(re.findall(r'\bt\(\s*"([^"]+)"', code))
    assert "core.close" in keys
    assert keys - set(texts("en")) == set()


@pytest.mark.parametrize("code", language_codes())
def test_the_worked_examples_are_real_words_rightly_marked(code):
    text = texts(code)
    secret = text["help.example.secret"]
    examples = [text[f"help.example.{name}"].split() for name in ("plain", "repeated", "short")]
    for word, signs in examples:
        assert word in load_language(code).guesses
        marks = [{"E": "exact", "n": "near", ".": "absent"}[sign] for sign in signs]
        assert list(mark(secret, word)) == marks
    (_, plain_signs), (repeated, _), (short, _) = examples
    assert set(plain_signs) == set("En.")
    assert len(set(repeated)) < len(repeated)
    assert len(short) < len(secret)
