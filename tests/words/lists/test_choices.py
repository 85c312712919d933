"""What a person says about a column or a row is obeyed."""

import pytest

from lunisol.words.language import load_language
from lunisol.words.lists import (
    WordListError,
    propose_layout,
    read_entries,
    read_table,
    read_word_list,
)
from tests.words.lists.shapes import read, typed

TABLE = "big⇥très grand⇥size / small⇥tout petit⇥width / red⇥de couleur rouge⇥paint"


@pytest.mark.parametrize(
    ("text", "chosen", "wanted"),
    [
        ("dog⇥Hund / cat⇥Katze", {"columns": {1: "words"}}, "Hund = dog / Katze = cat"),
        ("dog⇥Hund / cat⇥Katze", {"columns": {1: "unused"}}, "dog / cat"),
        ("dog⇥Hund / cat⇥Katze", {"columns": {1: "groups"}}, "[Hund] dog / [Katze] cat"),
        ("big⇥large / tiny⇥small", {"columns": {1: "clues"}}, "big = large / tiny = small"),
        (TABLE, {"columns": {2: "clues"}}, "big = size / small = width / red = paint"),
        ("cat / fruit / plum", {"rows": {1: "heading"}}, "cat / [fruit] plum"),
        ("cat / fruit / plum", {"rows": {1: "unused"}}, "cat / plum"),
        ("Spellings / cat / plum", {"rows": {0: "entries"}}, "Spellings / cat / plum"),
        (
            "Pets,Food / Cat,Rice / Dog,Milk",
            {"rows": {0: "titles"}},
            "[Pets] Cat / Dog / [Food] Rice / Milk",
        ),
    ],
)
def test_one_choice_corrects_a_reading(text, chosen, wanted):
    assert read(text) != wanted
    assert read(text, **chosen) == wanted


def test_every_row_is_an_entry_or_says_why_not():
    language = load_language("en")
    text = "Word,Clue / cat,a pet / ice cream,a sweet / ,a drink / Cat,a lion"
    table = read_table(typed(text), language)
    layout = propose_layout(table, language)
    assert layout.rows == {0: "titles"}
    faults = [(it.row, it.fault) for it in read_entries(table, layout, language)]
    assert faults == [(1, None), (2, "several_words"), (3, "missing_word"), (4, "duplicate")]


@pytest.mark.parametrize("column", ["opposite", "B", "2", 2])
def test_a_column_is_named_by_its_title_letter_or_number(column):
    word_list = read_word_list("Word,Opposite\nbig,small\nhot,cold", column=column)
    assert [(it.word, it.clue) for it in word_list.entries] == [("small", "big"), ("cold", "hot")]


def test_a_column_that_is_not_there_is_refused():
    with pytest.raises(WordListError, match="no column has the title, letter or number 'C'"):
        read_word_list("big,small\nhot,cold", column="C")


def test_a_list_longer_than_one_part_keeps_its_columns_and_headings(monkeypatch):
    monkeypatch.setattr("lunisol.words.lists.reader.ROWS_AT_A_TIME", 3)
    text = "dog,perro / cat,gato / house,casa / Week 2 / table,mesa"
    last = read_word_list(typed(text), load_language("es")).entries[-1]
    assert (last.word, last.clue, last.group) == ("mesa", "table", "Week 2")


def test_a_bold_word_that_passed_for_a_heading_becomes_an_entry():
    assert read("cat / **friend** / dog / pig", rows={1: "entries"}) == "cat / friend / dog / pig"
