import pytest

from lunisol import RefusedError
from lunisol.terminal import game_text
from lunisol.terminal.game_text import terminal_messages
from lunisol.terminal.printable import printable


@pytest.mark.parametrize(
    ("rule", "count", "sentence"),
    [
        ("too_many", 0, "The word has no E."),
        ("too_many", 1, "The word has only one E."),
        ("too_many", 2, "The word has E only 2 times."),
        ("count", 1, "The guess must contain E."),
        ("count", 3, "The guess must contain E 3 times."),
    ],
)
def test_a_refusal_agrees_with_its_count(rule, count, sentence):
    refusal = RefusedError("breaks_clues", "…", rule=rule, letter="e", count=count)
    assert game_text.failure(terminal_messages("en"), refusal) == sentence


def test_a_refusal_is_translated_from_its_facts_or_else_left_as_it_came():
    say = terminal_messages("de")
    known = RefusedError("breaks_clues", "…", rule="too_many", letter="ä", count=0)
    assert game_text.failure(say, known) == "Das Wort hat kein Ä."
    assert game_text.failure(say, RefusedError("wrong_length", "No {facts}.")) == "No {facts}."
    assert game_text.failure(say, RefusedError("brand_new", "As it came.")) == "As it came."


def test_only_what_could_drive_a_terminal_is_taken_out():
    assert printable("a\x00\x1b\x7f\x85\u2028\u202e\u2066\udc80b") == "ab"
    assert printable("й\u00a0👩\u200d🚀 שלום") == "й\u00a0👩\u200d🚀 שלום"
