import pytest
from hypothesis import given
from hypothesis import strategies as st

from lunisol.rules.difficulty import first_breach
from lunisol.rules.marking import mark, marks_clue
from lunisol.rules.view import Difficulty, Row

words = st.text("abc", min_size=4, max_size=4)


def breach(difficulty, secret, played, word):
    rows = [Row(guess, *marks_clue(secret, guess), None) for guess in played]
    return first_breach(Difficulty(difficulty), rows, word)


@pytest.mark.parametrize(
    ("difficulty", "secret", "played", "word", "message"),
    [
        ("hard", "cynic", "cecum", "candy", "The guess must contain C 2 times."),
        ("hard", "those", "geese", "tease", None),
        ("hard", "those", "geese", "shoes", "Letter 4 must be S."),
        ("hard", "often", "softy", "softy", None),
        ("hard", "often", "softy", "lofts", None),
        ("hard", "often", "softy", "fetch", "The guess must contain O."),
        ("strict", "often", "softy", "lofts", "The word has no S."),
        ("strict", "often", "softy", "fonte", "Letter 2 can't be O."),
        ("strict", "those", "geese", "tease", "The word has only 1 E."),
        ("normal", "those", "geese", "crank", None),
    ],
)
def test_the_refusal_names_the_letter(difficulty, secret, played, word, message):
    found = breach(difficulty, secret, [played], word)
    assert (found and found.detail) == message


@given(words, st.lists(words, max_size=3), words)
def test_strict_allows_exactly_the_words_that_fit_and_hard_at_least_those(secret, played, word):
    fits = all(mark(word, guess) == mark(secret, guess) for guess in played)
    assert (breach("strict", secret, played, word) is None) == fits
    assert not fits or breach("hard", secret, played, word) is None
