"""Loading a language from a folder, sound or broken."""

import pytest

from lunisol.words.language import (
    Language,
    LanguageError,
    UnknownLanguageError,
    language_codes,
    load_language,
)
from lunisol.words.packed import pack

DESCRIPTION = """
name = "Tiny"
alphabet = "abcñ"

[folds]
"á" = "a"
"æ" = "ab"
"\\u0300" = ""

[[layouts]]
id = "plain"
name = "Plain"
rows = ["abc", "ñ"]
keys = ["ñ", "_ab", "c", ""]
"""
LAYOUT = DESCRIPTION[DESCRIPTION.index("[[layouts]]") :]


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "xx"
    folder.mkdir()
    write(folder, "language.toml", DESCRIPTION)
    write(folder, "answers.txt", "cab\nabba\nbaa\n")
    write(folder, "blocked.txt", "caca\n")
    (folder / "guesses.lsd").write_bytes(pack(["abba", "baa", "cab", "caca"]))
    return folder


def write(folder, name, text, encoding="utf-8"):
    (folder / name).write_bytes(text.encode(encoding))


def test_a_folder_of_data_is_a_language(folder):
    language = Language(folder)
    assert (language.code, language.name, language.alphabet) == ("xx", "Tiny", "abcñ")
    assert language.answers() == ("abba", "baa", "cab")
    assert language.answers(3) == ("baa", "cab")
    assert language.answers(9) == ()
    assert "caca" in language.guesses
    assert language.is_blocked("caca")
    assert not language.is_blocked("cab")


def test_a_layout_knows_the_key_under_each_letter(folder):
    (layout,) = Language(folder).layouts
    assert layout.rows == ("abc", "ñ")
    assert layout.positions == {"Backquote": "ñ", "KeyW": "a", "KeyE": "b", "KeyA": "c"}


def test_definitions_are_optional(folder):
    assert Language(folder).definition("cab") is None
    write(folder, "definitions.tsv", "cab\ta taxi\n")
    assert Language(folder).definition("cab") == "a taxi"
    assert Language(folder).definition("baa") is None


def test_lists_saved_on_windows_read_the_same(folder):
    write(folder, "answers.txt", "# Mine\r\nCAB \r\n\r\nÁbba\r\nbaa\r\ncab", "utf-8-sig")
    assert Language(folder).answers() == ("abba", "baa", "cab")


def test_no_list_is_read_until_it_is_needed(folder):
    for name in ("answers.txt", "blocked.txt", "guesses.lsd"):
        (folder / name).unlink()
    assert Language(folder).normalise(" Æc\u0300 ") == "abc"


@pytest.mark.parametrize(
    ("sound", "broken", "cause"),
    [
        ('"abc", "ñ"]', '"abc" "ñ"]', "line 13"),
        ('name = "Tiny"', "", "name is missing"),
        ('name = "Tiny"', "name = 7", "name must be a str"),
        ('name = "Tiny"', 'name = "Tiny"\nalfabet = ""', "unknown field 'alfabet'"),
        ('"Tiny"', '"Tiny"\ncode_pages = ["klingon"]', "'klingon' is not a code page"),
        ('"Tiny"', '"Tiny"\ncode_pages = ["cp1251"]', "not a code page that has the alphabet"),
        ('"abcñ"', '""', "the alphabet is empty"),
        ('"abcñ"', '"abcña"', "the alphabet repeats 'a'"),
        ('"abcñ"', '"abCñ"', "lower-case letters, not 'C'"),
        ('"abcñ"', '"abcn\u0303"', "composed lower-case letters"),
        ('"á" = "a"', '"á" = "e"', "must fold to letters of the alphabet, not 'e'"),
        ('"á" = "a"', '"á" = 1', "must fold to letters of the alphabet, not 1"),
        ('"á" = "a"', '"ñ" = "a"', "'ñ' must be one lower-case character outside the alphabet"),
        ('"á" = "a"', '"Á" = "a"', "'Á' must be one lower-case character"),
        ('["abc", "ñ"]', '["abc"]', "layout plain: rows lack 'ñ'"),
        ('["abc", "ñ"]', '["abc", "ña"]', "layout plain: rows repeat 'a'"),
        ('["abc", "ñ"]', '["\u0430bc", "ñ"]', "rows have '\u0430', which the alphabet lacks"),
        ('["abc", "ñ"]', '["abc", ["ñ"]]', "every row must be a string"),
        ('"_ab"', '"_a"', "layout plain: keys lack 'b'"),
        ('"_ab"', '"____________ab"', "too long for a row of 13 keys"),
        (', "c", ""]', ', "c"]', "keys needs 4 rows"),
        (LAYOUT, LAYOUT * 2, "two layouts have the id 'plain'"),
        (LAYOUT, "", "layouts is missing"),
    ],
)
def test_a_broken_description_names_its_file_and_fault(folder, sound, broken, cause):
    write(folder, "language.toml", DESCRIPTION.replace(sound, broken))
    with pytest.raises(LanguageError, match=r"language\.toml") as raised:
        Language(folder)
    assert cause in str(raised.value)


@pytest.mark.parametrize(
    ("text", "encoding", "cause"),
    [
        ("cab\nc\u0430b\n", "utf-8", "line 2: 'c\u0430b' is not in the alphabet"),
        ("cab baa\n", "utf-8", "line 1: 'cab baa' is not in the alphabet"),
        ("# Soon\n", "utf-8", "there are no words"),
        ("caña\n", "cp1252", "save it as UTF-8"),
    ],
)
def test_a_broken_list_names_its_file_and_fault(folder, text, encoding, cause):
    write(folder, "answers.txt", text, encoding)
    with pytest.raises(LanguageError, match=r"answers\.txt") as raised:
        Language(folder).answers()
    assert cause in str(raised.value)


def test_a_missing_blocklist_is_not_taken_for_an_empty_one(folder):
    (folder / "blocked.txt").unlink()
    with pytest.raises(LanguageError, match=r"blocked\.txt"):
        Language(folder).is_blocked("caca")


def test_a_truncated_dictionary_names_its_file(folder):
    path = folder / "guesses.lsd"
    path.write_bytes(path.read_bytes()[:-1])
    with pytest.raises(LanguageError, match=r"guesses\.lsd"):
        len(Language(folder).guesses)


def test_shipped_languages_load_once_and_english_is_first():
    assert language_codes()[0] == "en"
    assert set(language_codes()) >= {"bg", "de", "en", "es", "fr"}
    assert load_language("bg") is load_language("bg")


@pytest.mark.parametrize("code", ["xx", "", "EN", "../data/en", "x" * 10_000], ids=len)
def test_an_unknown_code_is_told_the_choices(code):
    with pytest.raises(UnknownLanguageError, match="choose from en, bg") as raised:
        load_language(code)
    assert len(str(raised.value)) < 200
