"""However a list was saved, the result is the clean file's, or an error with cause and line."""

import codecs
import contextlib
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lunisol.words.language import load_language
from lunisol.words.lists import Note, WordListError, read_word_list

FRUIT = ("apple", "berry", "cherry")
FRENCH = ("café", "château", "naïve", "œuf")
BULGARIAN = ("круша", "чай", "ябълка")

SAVED_AS = {
    "no last line feed": "apple\nberry\ncherry",
    "windows": "apple\r\nberry\r\ncherry\r\n\x1a",
    "old mac": "apple\rberry\rcherry\r",
    "word processor": "ap\xadple\vberry\u2028cherry\xa0\f",
    "case and order": "Cherry\nAPPLE\nberry\n",
    "spaces": "  apple \n\n\tberry\t\n \ncherry\u200b\n\n",
    "duplicates": "apple\nberry\nApple\ncherry\nberry\n",
    "comments": "# fruit, mostly\napple  # red\n// more\nberry\ncherry // stone\n",
    "joined files": "\ufeffapple\n\ufeffberry\n\ufeffcherry\n",
    "numbered": "1. apple\n2) berry\n3.cherry\n",
    "numbered with tabs": "1.\tapple\n2.\tberry\n3.\tcherry\n",
    "bullets": "- apple\n• berry\n*  cherry\n",
    "quoted": "\"apple\"\n'berry'\n“cherry”\n",
    "commas": "apple, berry, cherry.",
    "commas after lines": "apple,\nberry,\ncherry\n",
    "wrapped commas": "apple, berry,\ncherry\n",
    "semicolons": "apple;berry;cherry;\n",
    "tabs": "apple\tberry\tcherry\n",
    "one spaced row": "apple berry cherry\n",
    "title": "Week 3 spelling list\n\napple\nberry\ncherry\n",
    "title with a colon": "Fruit:\napple\nberry\ncherry\n",
    "title set apart": "Fruit\n\napple\nberry\ncherry\n",
    "underlined title": "Fruit\n=====\napple\nberry\ncherry\n",
    "title in brackets": "[Week 1]\napple\nberry\ncherry\n",
    "title with a comma": "Spelling, week 3\napple\nberry\ncherry\n",
    "title over a row": "Week 3 words\napple, berry, cherry\n",
    "header": "word\napple\nberry\ncherry\n",
    "title and header": 'Fruit report\n""\nWord\napple\nberry\ncherry\n',
    "csv": 'word,meaning\napple,"round, sweet"\nberry,small\ncherry,"the ""red"" one"\n',
    "csv, later column": "#;Topic;Spelling word\n1;fruit;apple\n2;fruit;berry\n3;tree;cherry\n",
    "csv, title": "Fruit,\n,\nWord,Week\napple,1\nberry,1\ncherry,2\n",
    "csv, total": "word,count\napple,1\nberry,2\ncherry,3\nTotal,6\n",
    "csv, other names": "English,Uses\napple,1\nberry,2\ncherry,3\n",
    "csv, clues": "Fruit,Clue\napple,round\nberry,small\ncherry,red\n",
    "csv, short rows": "word,note\napple\nberry\ncherry,red\n",
    "csv, no header": "apple,a round fruit\nberry,a small fruit\ncherry,a red fruit\n",
    "csv, parts of speech": "apple,noun,1\nberry,noun,2\ncherry,noun,3\n",
    "csv, hint": "sep=;\nword;n\napple;1,5\nberry;2,5\ncherry;3,5\n",
    "csv, long cell": 'word,note\napple,"one\ntwo"\nberry,\ncherry,\n',
    "csv, repeated header": "word,n\napple,1\nword,n\nberry,2\ncherry,3\n",
    "csv, error cell": "n,word\n#N/A,apple\n#DIV/0!,berry\n3,cherry\n",
    "tsv": "Term\tDefinition\napple\tround, sweet\nberry\tsmall\ncherry\tred\n",
    "markdown": "| word | n |\n| --- | --- |\n| apple | 1 |\n| berry | 2 |\n| cherry | 3 |\n",
    "frequencies": "apple 120\nberry 35\ncherry 7\n",
    "glossary": "apple - round, sweet\nberry: a small one\ncherry – red\n",
    "json": '["Cherry", " apple", "berry", ""]',
    "json objects": '[{"word": "apple", "n": 1}, {"word": "berry"}, {"word": "cherry"}]',
    "json inside": '{"name": "Fruit", "words": ["apple", "berry", "cherry"]}',
    "json pasted": '```json\n// fruit\n["apple", "berry", "cherry",]\n```\n',
}


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("text", SAVED_AS.values(), ids=SAVED_AS)
def test_every_layout_gives_the_clean_list(text, line_end):
    text = text.replace("\n", line_end)
    assert read_word_list(text).words == FRUIT
    assert read_word_list(text.encode(), load_language("en")).words == FRUIT


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        *((FRENCH, name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252")),
        *((BULGARIAN, name) for name in ("utf-16", "utf-16-le", "utf-32", "cp1251")),
    ],
)
def test_encodings_are_recognised(words, encoding):
    assert read_word_list("\r\n".join(words).upper().encode(encoding)).words == words
    assert read_word_list("\n".join(words).encode(encoding)).words == words


def test_a_named_encoding_is_used_unless_a_mark_says_otherwise():
    text = "\n".join(BULGARIAN)
    assert read_word_list(text.encode("koi8-r"), encoding="koi8-r").words == BULGARIAN
    assert read_word_list(text.encode("utf-8-sig"), encoding="cp1251").words == BULGARIAN


def test_decomposed_letters_are_composed():
    text = unicodedata.normalize("NFD", "\n".join(FRENCH + BULGARIAN))
    assert read_word_list(text).words == FRENCH + BULGARIAN


def test_a_language_folds_its_letters():
    assert read_word_list("Café\ncafe", load_language("en")).words == ("cafe",)
    assert read_word_list("ча\u0301й", load_language("bg")).words == ("чай",)


def test_without_a_language_any_alphabet_will_do():
    words = ("don't", "mp3", "well-being", "λόγος", "שלום", "हिन्दी", "食べる")
    assert read_word_list("\n".join(words)).words == words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("word\nworld\n", "word world"),
        ("zebra\nword\napple\n", "apple word zebra"),
        ("answer\napple\n", "answer apple"),
        ("answer, date, word, zebra, yak", "answer date word yak zebra"),
        ("apple,a fruit\nword,a unit of speech\nyak,an ox\n", "apple word yak"),
        ("answer,a reply\ndate,a sweet fruit\nyak,an ox\n", "answer date yak"),
        ("word,n\ntotal,5\nsum,3\n", "sum total"),
        ("Monday\n\nTuesday\nFriday\n", "friday monday tuesday"),
        ("ant,bee,cow,date\nelk,fox,gnu,hen\n", "ant bee cow date elk fox gnu hen"),
    ],
)
def test_words_that_look_like_headings_are_kept(text, words):
    assert read_word_list(text).words == tuple(words.split())


@pytest.mark.parametrize(
    ("data", "kind", "line"),
    [
        (b"", "no_words", None),
        (b"# nothing yet\n\n", "no_words", None),
        (b"word,definition,week\n", "no_words", None),
        (b"PK\x03\x04\x14\0", "not_text", None),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not_text", None),
        (b"apple\rber\0ry\r", "not_text", 2),
        ("apple\noù\nòde\n".encode("mac-roman"), "which_encoding", 2),
        ("\ufeffapple\ncafé\n".encode() + b"th\xe9\n", "bad_bytes", 3),
        (codecs.BOM_UTF16_LE + "tea\r\ncoffee".encode("utf-16-le")[:-1], "bad_bytes", 2),
        (b'["apple",\n"berry"\n"cherry"]', "bad_json", 3),
        (b"['apple', 'berry']", "bad_json", 1),
        (b"[" * 100_000, "json_shape", 1),
        (b'word,note\napple,ok\nberry,"small\ncherry,red\n', "open_quote", 3),
        (b"\napple,manzana\nberry,baya\n", "which_column", 2),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_list_names_its_cause_and_line(data, kind, line):
    with pytest.raises(WordListError) as caught:
        read_word_list(data)
    assert (caught.value.kind, caught.value.line) == (kind, line)
    assert str(caught.value).startswith(f"line {line}: ") == (line is not None)


@pytest.mark.parametrize(
    ("data", "encoding", "line"),
    [
        ("чай\nкруша\n".encode() + b"\xd1\n", "utf-8", 3),
        ("tea\rcrème".encode("mac-roman"), "windows-1252", 2),
    ],
)
def test_bytes_that_the_named_encoding_forbids_have_their_line(data, encoding, line):
    with pytest.raises(WordListError) as caught:
        read_word_list(data, encoding=encoding)
    assert (caught.value.kind, caught.value.line) == ("bad_bytes", line)


def test_damaged_utf8_that_passes_for_a_code_page_says_so_and_loads_no_garbled_word():
    data = "apple\nberry\ncherry\ncafé\n".encode() + b"th\xe9\n"
    word_list = read_word_list(data, load_language("fr"))
    assert word_list.words == (*FRUIT, "the")
    assert word_list.notes == (
        Note("encoding", None, "windows-1252"),
        Note("not_a_word", 4, "cafÃ©"),
    )


@pytest.mark.parametrize(
    ("text", "code", "encoding"),
    [
        ("café\r\n", "es", "windows-1252"),  # These also fit UTF-16, as Chinese.
        ("СИРАК\nБОБЪР\nХЛАДИЛНИК\n", "bg", "windows-1251"),
        ("• “honk”\n• “abuse”", None, "windows-1252"),
        ("• “СЛУЖА”\r\n", None, "utf-8"),  # This also fits Windows-1251.
        ("# coding: cp1251\nnaïve\n", None, "utf-8"),
    ],
)
def test_a_short_list_is_read_in_the_commonest_encoding_that_fits(text, code, encoding):
    language = code and load_language(code)
    word_list = read_word_list(text.encode(encoding), language)
    assert word_list.words == read_word_list(text, language).words
    assert (Note("encoding", None, encoding) in word_list.notes) == (encoding != "utf-8")


def test_a_code_page_must_fit_the_language():
    data = "\n".join(BULGARIAN).encode("cp1251")
    assert read_word_list(data, load_language("bg")).words == BULGARIAN
    with pytest.raises(WordListError, match="name its encoding"):
        read_word_list(data, load_language("fr"))


@pytest.mark.parametrize("encoding", ["klingon", "hex", "a\0b", "Punycode", "idna"])
def test_an_unknown_encoding_is_named(encoding):
    with pytest.raises(WordListError, match="not a known text encoding"):
        read_word_list(b"apple", encoding=encoding)


@pytest.mark.parametrize("data", ["чай", "чай".encode()])
def test_the_size_limit_is_in_bytes(data):
    assert read_word_list(data, max_bytes=6).words == ("чай",)
    with pytest.raises(WordListError, match="limit of 5 bytes"):
        read_word_list(data, max_bytes=5)


PIECES = [*"ab я\n\n\r\t,;|\"'#[]{}:-1\0\ud800", "word", "Word", "Total", "//", "\\", "null"]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.binary(max_size=40))
def test_any_input_gives_sound_words_or_a_list_error(data):
    with contextlib.suppress(WordListError):
        word_list = read_word_list(data)
        assert all(word.isprintable() and " " not in word for word in word_list.words)
        assert all(str(note).isprintable() for note in word_list.notes)
