"""Files of version 1 must open in every later release, and match their documentation."""

import doctest
import hashlib
import re
from pathlib import Path

import pytest
from hypothesis import given

from lunisol.words.packed import Dictionary, pack
from tests.words.packed.samples import inflected, word_sets
from tests.words.packed.second_reader import words_of

PAGE = Path(__file__).parents[3] / "docs" / "dictionary-format.md"
WIDE_ALPHABET = "".join(map(chr, range(0x400, 0x400 + 100)))


def test_the_example_on_the_page_is_what_is_written_and_read():
    example = PAGE.read_text(encoding="utf-8").partition("### Example")[2]
    data = bytes.fromhex("".join(re.findall(r"^(?:[0-9A-F]{2} )+", example, re.MULTILINE)))
    assert pack(["tap", "taps", "top", "tops"]) == data
    assert list(Dictionary.from_bytes(data)) == ["tap", "taps", "top", "tops"]


def test_the_code_on_the_page_runs():
    result = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize(
    ("words", "size", "digest"),
    [
        ([], 21, "edd009a619bfdd6b"),
        (inflected(600), 2485, "4d659b74894734f7"),
        (inflected(200, WIDE_ALPHABET), 1635, "3e25fe493c33ec6c"),
    ],
    ids=["empty", "narrow alphabet", "wide alphabet"],
)
def test_bytes_are_pinned_and_a_second_reader_agrees(words, size, digest):
    data = pack(words)
    assert (len(data), hashlib.sha256(data).hexdigest()[:16]) == (size, digest)
    assert words_of(data) == words


@given(word_sets)
def test_a_second_reader_agrees_on_any_words(words):
    assert words_of(pack(words)) == sorted(words)
