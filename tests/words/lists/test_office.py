"""Workbooks and documents read as the same list in text would, or are refused with the cause."""

import sys

import pytest

from lunisol.words.lists import WordListError, read_table, read_word_list
from lunisol.words.lists.confined import run_confined
from lunisol.words.lists.office import MAX_EXPANDED_BYTES
from tests.words.lists.office_files import archive, ods, word_document, xls, xlsx
from tests.words.lists.shapes import read

ROWS = [("English", "Deutsch"), ("dog", "der Hund"), ("bear", "der Bär"), ("red", "rot")]
ENTRIES = "der Hund = dog / der Bär = bear / rot = red"
COMPOUND = bytes.fromhex("d0cf11e0a1b11ae1")


@pytest.mark.parametrize("make", [lambda rows: xlsx(List=rows), xls, ods, word_document])
def test_a_table_is_read_from_each_kind_of_file(make):
    assert read(make(ROWS), "de") == ENTRIES


def test_a_documents_heading_is_a_group():
    data = word_document(heading="Pets", bullets=["chien – dog", "lapin – rabbit"])
    assert read(data, "fr") == "[Pets] chien = dog / lapin = rabbit"


def test_the_first_sheet_with_a_list_is_read_unless_another_is_named():
    data = xlsx(Cover=[["Klasse 4"]], Tiere=ROWS, Obst=[["Apfel"], ["Birne"]])
    table = read_table(data)
    assert (table.sheet, table.sheets) == ("Tiere", ("Cover", "Tiere", "Obst"))
    assert read(data, "de", sheet="obst") == "Apfel / Birne"
    assert read_word_list(data, sheet=3).words == ("apfel", "birne")
    with pytest.raises(WordListError, match="the sheets are 'Cover, Tiere, Obst'"):
        read_word_list(data, sheet="Farben")


@pytest.mark.parametrize(
    ("sheets", "chosen"),
    [
        ({"Start": [["Read the words with your child"]], "Autumn": [["cat"], ["dog"]]}, "Autumn"),
        ({"Instructions": [["Look"], ["Say"], ["Cover"]], "Autumn": ROWS}, "Autumn"),
        ({"Autumn": [["cat, dog, pig"]], "Class": [["Anna"], ["Ben"], ["Cleo"]]}, "Autumn"),
        ({"Autumn": [["cat", "dog", "pig"]], "Spring": ROWS}, "Autumn"),
        ({"Autumn": ROWS, "Words": ROWS}, "Words"),
    ],
)
def test_a_sheet_of_instructions_is_passed_over_but_not_one_row_of_words(sheets, chosen):
    assert read_table(xlsx(**sheets)).sheet == chosen


def test_a_practice_sheets_empty_columns_give_no_words():
    words = ["because", "friend", "island", "people", "busy"]
    rows = [["Spellings", "Monday", "Tuesday", "Friday"], *([word] for word in words)]
    assert read(xlsx(List=rows)) == " / ".join(words)


def test_a_units_short_parts_are_groups():
    rows = [["Unité 3"], ["Famille"], ["la sœur", "sister"], ["Ville"], ["la rue", "street"]]
    assert read(xlsx(List=rows), "fr") == "[Famille] la sœur = sister / [Ville] la rue = street"


def corrupt(data):
    at = data.index(b"List.xml") + 20
    return data[:at] + bytes(8) + data[at + 8 :]


ENCRYPTED = "<manifest:file-entry><manifest:encryption-data/></manifest:file-entry>"
REFUSED = {
    "unpacks far": (
        lambda: archive({"xl/a.xml": bytes(MAX_EXPANDED_BYTES + 1)}),
        "expands_too_far",
    ),
    "far cell": (lambda: xlsx("ZZ900000", List=ROWS), "expands_too_far"),
    "long": (lambda: xlsx(List=ROWS * 3), "too_many_entries"),
    "cut short": (lambda: xlsx(List=ROWS)[:400], "damaged"),
    "corrupt": (lambda: corrupt(xlsx(List=ROWS)), "damaged"),
    "old and cut short": (lambda: xls(ROWS)[:1200], "damaged"),
    "password": (lambda: COMPOUND + "EncryptedPackage".encode("utf-16-le"), "protected"),
    "ods password": (lambda: ods(ROWS, ENCRYPTED), "protected"),
    "xls password": (lambda: xls(ROWS).replace(b"\x85\0\x0c\0", b"\x2f\0\x0c\0"), "protected"),
    "doc": (lambda: COMPOUND + "WordDocument".encode("utf-16-le"), "not_text"),
    "zip": (lambda: archive({"words.txt": "apple"}), "not_text"),
}


@pytest.mark.parametrize(("make", "kind"), REFUSED.values(), ids=REFUSED)
def test_a_file_that_cannot_be_read_names_the_cause(make, kind):
    with pytest.raises(WordListError) as caught:
        read_word_list(make(), max_entries=10)
    assert caught.value.kind == kind


@pytest.mark.parametrize(
    ("work", "max_bytes", "max_seconds"), [("kept = b'a' * 90_000_000", 60e6, 600), ("", 1e9, 0)]
)
def test_a_program_is_stopped_at_either_limit(work, max_bytes, max_seconds):
    command = [sys.executable, "-c", f"import time\n{work}\ntime.sleep(30)"]
    assert run_confined(command, b"", max_bytes, max_seconds) == (b"", False)
