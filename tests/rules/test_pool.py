import pytest
from hypothesis import given
from hypothesis import strategies as st

from lunisol.rules.marking import counts_clue, marks_clue, partition
from lunisol.rules.pool import Pool

# Each byte of a code point tells some of these apart, and ѡ and 𐑡 end in the same byte as a.
word_sets = st.sets(st.text("abяѡ𐑡", min_size=4, max_size=4), min_size=1, max_size=40)
guesses = st.text("abcяzѡ𐑡", min_size=1, max_size=7)


@given(word_sets, guesses, st.sampled_from([marks_clue, counts_clue]))
def test_fitting_agrees_with_plain_marking(words, guess, disclose):
    pool = Pool(words)
    for clue, group in partition(sorted(words), guess, disclose).items():
        assert list(pool.words(pool.fitting(guess, clue))) == group


@given(word_sets, guesses)
def test_splitting_agrees_with_plain_marking(words, guess):
    pool = Pool(words)
    groups = [list(pool.words(group)) for group in pool.split(pool.everything, guess)]
    assert sorted(groups) == sorted(partition(sorted(words), guess).values())


@given(word_sets, guesses)
def test_membership(words, word):
    assert (word in Pool(words)) == (word in words)
    assert min(words) in Pool(words)


def test_words_in_order_make_the_same_pool():
    words = [f"{number:04}" for number in range(9000)]
    pool = Pool.of_ordered(iter(words))
    assert (list(pool), pool.digest) == (words, Pool(words).digest)


def test_the_digest_depends_on_the_words_alone_and_never_changes():
    assert Pool(["dog", "cat", "cat"]).digest == "3a450eb155d6a4c6a5bd642b1dca64dd"


@pytest.mark.parametrize("words", [[], [""], ["cat", "bird"]])
def test_a_pool_has_one_length(words):
    with pytest.raises(ValueError, match="one length"):
        Pool(words)
