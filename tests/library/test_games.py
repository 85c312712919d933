import doctest

import pytest

import lunisol
from lunisol import RefusedError, new_game


def test_the_example_in_the_package_docstring():
    assert doctest.testmod(lunisol) == (0, 2)


def test_moves_return_new_games():
    start = new_game(secret="Crane")
    won = start.guess("slate").guess(" CRANE ")
    assert (start.view.turn, won.view.status) == (0, "won")
    assert won.share().startswith("Lunisol Classic 2/6\n")


def test_the_secret_is_a_candidate_after_reveal():
    view = new_game("suns", secret="sneer").guess("crane").reveal().hint().guess("sneer").view
    assert [row.words_left >= 1 for row in view.boards[0].rows] == [True, True]


def test_a_seed_repeats_the_deal():
    def dealt(seed):
        return new_game("multi", "bg", length=7, boards=8, seed=seed).resign().view.ending.answers

    assert dealt(1) == dealt(1) != dealt(2)
    assert [len(word) for word in set(dealt(1))] == [7] * 8


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"variant": "chess"}, "no variant 'chess'"),
        ({"language": "xx"}, "Unknown language 'xx'"),
        ({"length": 13}, "no length '13'"),
        ({"variant": "suns", "difficulty": "hard"}, "no difficulty 'hard'"),
        ({"secret": "zzzzz"}, "not in the dictionary"),
        ({"secret": "crane", "length": 6}, "no length '6'"),
        ({"variant": "multi", "secret": ["cat", "cat"]}, "different words"),
        ({"variant": "multi", "secret": "cat"}, "no number of boards '1'"),
    ],
)
def test_bad_choices_are_named(options, message):
    with pytest.raises(RefusedError, match=message):
        new_game(**options)
