from itertools import islice, product

import pytest
from hypothesis import given

from lunisol.words.packed import Dictionary, DictionaryError, pack
from lunisol.words.packed.automaton import build
from tests.words.packed.samples import inflected, word_sets

CJK = [chr(point) for point in range(0x4E00, 0x4E00 + 3000)]


def packed(words):
    return Dictionary.from_bytes(pack(words))


@given(word_sets)
def test_a_dictionary_is_the_set_it_was_packed_from(words):
    dictionary = packed(words)
    assert list(dictionary) == sorted(words)
    assert len(dictionary) == len(words)
    for length in range(-1, 10):
        assert list(dictionary.of_length(length)) == sorted(w for w in words if len(w) == length)
    for word in words:
        for probe in (word, word[:-1], word[1:], word + "a", word + word, word[::-1]):
            assert (probe in dictionary) == (probe in words)


@given(word_sets)
def test_the_automaton_has_one_state_for_each_distinct_set_of_endings(words):
    prefixes = {word[:end] for word in words for end in range(len(word) + 1)}
    endings = {frozenset(w[len(p) :] for w in words if w.startswith(p)) for p in prefixes}
    assert len(build(sorted(words)).accepts) == max(len(endings), 2)


@pytest.mark.parametrize(
    "words",
    [
        [],
        ["a"],
        ["a" * 255, "b" * 255, "b"],
        ["z", "é", "я", "\ufeff", "\uffff", "😀", "😀z"],
        ["Word", "word", "two words"],
        [first + second for first, second in zip(CJK, reversed(CJK), strict=True)],
        inflected(3000),
    ],
    ids=["empty", "one", "longest", "astral", "as given", "large alphabet", "large"],
)
def test_round_trip(words):
    dictionary = packed(words)
    assert list(dictionary) == sorted(words)
    assert all(word in dictionary for word in words)
    assert list(dictionary.of_length(255)) == [word for word in words if len(word) == 255]


def test_order_and_repeats_do_not_change_the_bytes():
    words = inflected(50)
    assert pack(iter(words[::-1] + words)) == pack(words)


@pytest.mark.parametrize("probe", ["", "a" * 10_000, "\0", "\ud800", None, 5, b"a", ["a"]])
def test_what_is_no_word_is_not_found(probe):
    assert probe not in packed(["a", "aa"])


def test_an_absurd_length_has_no_words():
    assert list(packed(["a"]).of_length(10**30)) == []


def test_words_are_not_expanded_to_answer():
    dictionary = packed(map("".join, product("abcdefgh", repeat=5)))
    assert len(dictionary) == 8**5
    assert list(islice(dictionary, 2)) == ["aaaaa", "aaaab"]
    assert repr(dictionary) == "<Dictionary of 32,768 words>"


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("", "has 0 letters"),
        ("a" * 256, "has 256 letters"),
        ("a\nb", r"character '\\n'"),
        ("a\x1b[2J", r"character '\\x1b'"),
        ("\ud800", "not text"),
    ],
    ids=["empty", "long", "line break", "escape", "surrogate"],
)
def test_words_that_cannot_be_stored_are_refused(word, cause):
    with pytest.raises(DictionaryError, match=cause):
        pack(["fine", word])


def test_too_many_letters_are_refused():
    with pytest.raises(DictionaryError, match="more than 65,536 different letters"):
        pack(chr(0x10000 + offset) for offset in range(65_537))


def test_one_string_is_not_taken_for_its_letters():
    with pytest.raises(TypeError):
        pack("word")


def test_progress_rises_to_one():
    fractions = []
    pack(inflected(8000), fractions.append)
    assert fractions == sorted(fractions)
    assert (fractions[0], fractions[-1]) == (0, 1)
    assert len(set(fractions)) > 4


def test_open_reads_a_path_or_its_name(tmp_path):
    path = tmp_path / "words.lsd"
    path.write_bytes(pack(["one", "two"]))
    assert list(Dictionary.open(path)) == list(Dictionary.open(str(path))) == ["one", "two"]
