import random

import pytest

from lunisol.rules.dealing import draw
from lunisol.rules.pool import Pool
from lunisol.rules.refusal import RefusedError

WORDS = ["ant", "bee", "cat", "dog", "eel", "fox"]


def drawn(pools, count=1, avoid=()):
    dice = random.Random(1)
    return [draw(dice, pools, count, avoid).secrets for _ in range(300)]


def test_at_most_half_of_the_pool_is_avoided_most_unwanted_first():
    avoid = ["bird", "fox", "fox", *WORDS]
    assert set(drawn([Pool(WORDS)], avoid=avoid)) == {("cat",), ("dog",), ("eel",)}


def test_several_secrets_are_distinct_even_when_little_can_be_avoided():
    assert {frozenset(it) for it in drawn([Pool(WORDS[:5])], 4, WORDS)} == {frozenset(WORDS[1:5])}


def test_every_word_of_every_length_can_come_up():
    assert {it[0] for it in drawn([Pool(WORDS), Pool(["bird"])])} == {*WORDS, "bird"}


def test_too_few_words():
    with pytest.raises(RefusedError, match="too few"):
        drawn([Pool(WORDS)], count=8)
