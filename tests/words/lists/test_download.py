"""A downloaded list reads back the same, and a spreadsheet takes its cells for text."""

import csv
import io

from hypothesis import given
from hypothesis import strategies as st

from lunisol.words.language import load_language
from lunisol.words.lists import CSV_HEADER, Entry, csv_rows, read_word_list

PIECES = [*"=+-@'\",;\t\n #*1é", "Week 1", "<b>", "&amp;", "//", "word", "{{c1::a}}", ":"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=6).map(lambda it: "".join(it).strip() or None)
SPELLINGS = {"der Hund, -e": "hund", "Wort": "wort", "Montag": "montag", "ab/holen": "abholen"}
ENTRIES = st.lists(
    st.builds(
        lambda it, *texts: Entry(it, SPELLINGS[it], *texts),
        st.sampled_from([*SPELLINGS]),
        TEXTS,
        TEXTS,
    ),
    min_size=1,
    unique_by=lambda entry: entry.word,
)


@given(ENTRIES)
def test_a_download_reads_back_the_same(entries):
    file = io.StringIO()
    rows = csv_rows(entries)
    csv.writer(file).writerows([CSV_HEADER, *rows])
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row)
    word_list = read_word_list(file.getvalue().encode("utf-8-sig"), load_language("de"))
    assert list(word_list.entries) == entries


def test_only_what_would_not_stay_text_is_changed():
    entries = [Entry("plus", "plus", "=1+1", "3-4"), Entry("tis", "tis", "'tis so", "Week 3")]
    assert csv_rows(entries) == [["plus", "'=1+1", "'3-4"], ["tis", "'tis so", "Week 3"]]
