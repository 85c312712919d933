"""Nothing is dropped silently."""

import doctest
import re
from pathlib import Path

import pytest

from lunisol.words.language import load_language
from lunisol.words.lists import Note, WordListError, read_word_list
from lunisol.words.lists.notes import MESSAGES

PAGE = Path(__file__).parents[3] / "docs" / "word-list-reader.md"


def test_a_clean_list_has_no_notes():
    assert read_word_list(b"apple\r\nBerry \r\n\r\n").notes == ()


@pytest.mark.parametrize("language", [None, "bg"])
def test_a_word_with_a_look_alike_letter_is_named_and_not_loaded(language):
    word_list = read_word_list("чай\nкрушa\nслива\n", language and load_language(language))
    assert word_list.words == ("слива", "чай")
    assert word_list.notes == (Note("mixed_alphabets", 2, "крушa"),)
    assert str(word_list.notes[0]) == "line 2: 'крушa' mixes letters of different alphabets"


def test_alphabets_seen_apart_still_may_not_mix():
    assert read_word_list("cat\nкот\nкat\n").notes == (Note("mixed_alphabets", 3, "кat"),)


def test_each_entry_that_is_left_out_has_its_line():
    text = f"apple\r\n\r\nice cream\r\n42\r\nчай\r\nAPPLE # again\r\n{'a' * 256}\r\n"
    notes = read_word_list(text, load_language("en")).notes
    assert [(note.kind, note.line, note.text, note.set_aside) for note in notes] == [
        ("several_words", 3, "ice cream", True),
        ("not_a_word", 4, "42", True),
        ("bad_letters", 5, "чай", True),
        ("comment", 6, "# again", False),
        ("duplicate", 6, "APPLE", False),
        ("too_long", 7, "a" * 80 + "…", True),
    ]


def test_a_flood_of_marks_is_not_normalised():
    [note] = read_word_list("apple\na" + "\u0301\u0316" * 500_000).notes
    assert (note.kind, note.line) == ("too_long", 2)


def test_a_table_says_how_it_was_understood():
    text = 'Week 3,\nMeaning,Word\n"a\ndrink",café\na fruit,\nred,cherry\n'
    assert read_word_list(text.encode("cp1252")).notes == (
        Note("encoding", None, "windows-1252"),
        Note("column", None, "Word"),
        Note("title", 1, "Week 3"),
        Note("header", 2, "Meaning, Word"),
        Note("joined_lines", 3, '"a'),
        Note("missing_word", 5, "a fruit"),
    )


def test_json_entries_have_lines():
    notes = read_word_list('[\n"apple",\n"a b",\n"\\u0061pple",\nnull]').notes
    assert notes == (
        Note("not_a_word", None, "null"),
        Note("several_words", 3, "a b"),
        Note("duplicate", 4, "apple"),
    )


def test_a_list_with_no_usable_word_says_why():
    with pytest.raises(WordListError, match="no words; line 1: 'чай' has characters") as caught:
        read_word_list("чай\nкруша", load_language("en"))
    assert len(caught.value.notes) == 2


def test_notes_are_bounded_but_all_counted():
    word_list = read_word_list("apple\n" * 3001 + "a b\n")
    assert word_list.totals == {"duplicate": 3000, "several_words": 1}
    assert len(word_list.notes) == 1001


def test_a_file_cannot_write_to_the_terminal():
    [note] = read_word_list("apple\n\x1b[2Jberry\n").notes
    assert str(note) == r"line 2: '\x1b[2Jberry' is not a word"


def test_every_kind_is_documented():
    documented = re.findall(r"^\| `(\w+)` \|", PAGE.read_text(encoding="utf-8"), re.MULTILINE)
    assert set(documented) == set(MESSAGES)


def test_the_code_on_the_page_runs():
    result = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed
