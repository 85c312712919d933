from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lunisol.rules.marking import Clue, Mark, counts_clue, mark, partition

SYMBOLS = {Mark.EXACT: "E", Mark.NEAR: "n", Mark.ABSENT: "."}
words = st.text("abcя", min_size=1, max_size=8)


@pytest.mark.parametrize(
    ("secret", "guess", "expected"),
    [
        ("often", "softy", ".nnn."),
        ("often", "eater", "..EE."),
        ("those", "geese", "...EE"),
        ("float", "balsa", ".nn.."),
        ("set", "dear", ".E.."),
        ("set", "sets", "EEE."),
    ],
)
def test_marks(secret, guess, expected):
    assert "".join(SYMBOLS[each] for each in mark(secret, guess)) == expected


def test_counts_for_a_long_guess():
    assert counts_clue("fault", "internationalization") == Clue(0, 3, None)


@given(words, words)
def test_exact_and_near_add_up_to_the_shared_letters(secret, guess):
    exact, near, _ = counts_clue(secret, guess)
    assert exact + near == (Counter(secret) & Counter(guess)).total()


def test_partition_groups_by_what_is_disclosed():
    assert list(partition(["cat", "cot", "bat"], "cut").values()) == [["cat", "cot"], ["bat"]]
    assert len(partition(["cab", "bat"], "cut", counts_clue)) == 1
