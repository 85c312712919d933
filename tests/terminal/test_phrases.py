import json
from string import Formatter

import pytest

from lunisol import RefusedError
from lunisol.terminal import wording
from lunisol.terminal.phrases import Phrases, printable
from lunisol.text import TRANSLATIONS
from lunisol.words.language import language_codes


def blanks(code):
    texts = json.loads((TRANSLATIONS / code / "terminal.json").read_bytes())
    return {key: {it[1] for it in Formatter().parse(text)} - {None} for key, text in texts.items()}


@pytest.mark.parametrize("code", language_codes()[1:])
def test_a_translation_has_the_same_keys_and_blanks(code):
    assert blanks(code) == blanks("en")


def test_a_refusal_is_translated_from_its_facts_or_else_left_as_it_came():
    say = Phrases("de")
    known = RefusedError("breaks_clues", "…", rule="too_many", letter="ä", count=0)
    assert wording.failure(say, known) == "Das Wort hat kein Ä."
    assert wording.failure(say, RefusedError("wrong_length", "No {facts}.")) == "No {facts}."
    assert wording.failure(say, RefusedError("brand_new", "As it came.")) == "As it came."


def test_only_what_could_drive_a_terminal_is_taken_out():
    assert printable("a\x00\x1b\x7f\x85\u2028\u202e\u2066\udc80b") == "ab"
    assert printable("й\u00a0👩\u200d🚀 שלום") == "й\u00a0👩\u200d🚀 שלום"
