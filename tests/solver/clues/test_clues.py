import itertools
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lunisol.rules.marking import counts_clue, marks_clue, partition
from lunisol.solver.clues import WIN, clue_table, encode, split

pytestmark = pytest.mark.slow

both_clues = pytest.mark.parametrize("marks", [True, False])
word_lists = st.sampled_from([3, 5, 6, 16]).flatmap(
    lambda longest: st.lists(st.text("abй𐐨", min_size=1, max_size=longest), unique=True)
)


def groups_by_rules(secrets, guess, marks):
    others = [secret for secret in secrets if secret != guess]
    groups = list(partition(others, guess, marks_clue if marks else counts_clue).values())
    return groups + [[guess]] * (guess in secrets)


def assert_agrees_with_rules(guesses, secrets, marks):
    table = clue_table(guesses, secrets, marks=marks)
    assert table.shape == (len(secrets), len(guesses))
    for guess, codes in zip(guesses, table.T, strict=True):
        groups = [encode(secrets)[codes == code].tolist() for code in set(codes)]
        assert sorted(groups) == sorted(groups_by_rules(secrets, guess, marks))
        assert (codes == WIN).tolist() == [secret == guess for secret in secrets]


@both_clues
@given(guesses=word_lists, secrets=word_lists)
def test_codes_group_secrets_as_the_rules_do(marks, guesses, secrets):
    assert_agrees_with_rules(guesses + secrets, secrets, marks)


@both_clues
def test_every_pattern_of_repeated_letters(marks):
    words = ["".join(letters) for letters in itertools.product("abc", repeat=5)]
    assert_agrees_with_rules(words, words, marks)


@both_clues
def test_all_letters_in_place_is_not_always_a_win(marks):
    codes = clue_table(["set", "sets"], ["set", "sets", "seta"], marks=marks)
    assert (codes == WIN).tolist() == [[True, False], [False, True], [False, False]]
    assert codes[1, 0] == codes[2, 0]


@both_clues
def test_an_alphabet_of_more_letters_than_a_byte_holds(marks):
    words = [chr(0x4E00 + n) + chr(0x4E00 + (n + 256) % 300) for n in range(300)]
    assert_agrees_with_rules(words[:50], words, marks)


def test_more_clues_than_a_byte_holds():
    secrets = ["".join(letters) for letters in itertools.product(*(c + "z" for c in "abcdefghi"))]
    assert_agrees_with_rules(["abcdefghi", "ihgfedcba"], secrets, marks=True)


def test_the_longest_english_word_is_marked_to_its_last_letter():
    assert_agrees_with_rules(["x" * 44 + "a"], ["b" * 12, "b" * 11 + "a"], marks=True)


def test_a_word_too_long_to_code_is_refused():
    with pytest.raises(ValueError, match="41 letters is too long"):
        clue_table(["a" * 41], ["b" * 41], marks=True)


@both_clues
def test_blocks_and_threads_change_nothing(marks):
    dice = random.Random(1)
    guesses = ["".join(dice.choices("abcdef", k=1 + n // 600)) for n in range(5000)]
    secrets = ["fade", "bead", "cab", "faced"]
    assert_agrees_with_rules(guesses, secrets, marks)
    alone, shared = (split(guesses, secrets, marks=marks, threads=n) for n in (1, 3))
    assert np.array_equal(alone, shared)
    assert alone.groups.tolist() == [len(groups_by_rules(secrets, g, marks)) for g in guesses]


@both_clues
@given(guesses=word_lists, secrets=word_lists)
def test_splits_measure_the_groups(marks, guesses, secrets):
    guesses += secrets
    splits = split(guesses, secrets, marks=marks, costs=np.arange(len(secrets) + 1) ** 3 + 7)
    for guess, measured in zip(guesses, zip(*splits, strict=True), strict=True):
        groups = groups_by_rules(secrets, guess, marks)
        sizes = [len(group) for group in groups]
        cost = sum(len(group) ** 3 + 7 for group in groups if group != [guess])
        squares = sum(size**2 for size in sizes)
        assert measured == (len(sizes), max(sizes, default=0), squares, guess in secrets, cost)


def test_costs_must_cover_every_size():
    with pytest.raises(ValueError, match="from 0 to 2"):
        split(["a"], ["a", "b"], marks=True, costs=np.zeros(2, np.int64))
