import random
from itertools import pairwise

import pytest

from lunisol.rules.dealing import draw, draw_in_turn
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


def dealt_in_turn(pools, deals, count=1, earlier=(), seed=0):
    dice, dealt = random.Random(seed), list(earlier)
    for _ in range(deals):
        dealt.append(draw_in_turn(dice, pools, count, dealt).secrets)
    return dealt[len(earlier) :]


@pytest.mark.parametrize("seed", range(10))
def test_a_list_is_gone_through_before_any_word_repeats(seed):
    words = [word for (word,) in dealt_in_turn([Pool(WORDS), Pool(["bird"])], 21, seed=seed)]
    assert [sorted(words[at : at + 7]) for at in (0, 7, 14)] == [sorted([*WORDS, "bird"])] * 3
    assert all(one != other for one, other in pairwise(words))


def test_words_added_to_a_list_wait_no_longer_than_the_rest():
    earlier = [("ant",), ("bee",), ("ant",), ("gone",), ("bee",)]
    dealt = dealt_in_turn([Pool(WORDS)], 4, earlier=earlier)
    assert sorted(dealt) == [("cat",), ("dog",), ("eel",), ("fox",)]


@pytest.mark.parametrize("seed", range(5))
def test_an_added_word_does_not_start_a_round_over(seed):
    earlier = [(word,) for word in ("ant", "bee", "cat", "dog", "bee", "ant")]
    new, *rest = dealt_in_turn([Pool(WORDS[:5])], 3, earlier=earlier, seed=seed)
    assert (new, sorted(rest)) == (("eel",), [("cat",), ("dog",)])


def test_several_secrets_take_the_words_still_due_and_fill_up():
    first, second = dealt_in_turn([Pool(WORDS), Pool(["bird"])], 2, count=4)
    assert len(set(first)) == len(set(second)) == 4
    assert {*first, *second} == set(WORDS)


def test_a_list_of_one_word_deals_it_every_time():
    assert dealt_in_turn([Pool(["ant"])], 2) == [("ant",), ("ant",)]
