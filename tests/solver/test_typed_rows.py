import pytest
from hypothesis import given
from hypothesis import strategies as st

from lunisol.rules.marking import counts_clue, marks_clue
from lunisol.rules.pool import Pool
from lunisol.rules.refusal import RefusedError
from lunisol.rules.view import Row
from lunisol.solver.typed_rows import find_conflict, parse_row, write_clue
from lunisol.words.language import load_language

ENGLISH = load_language("en")
words = st.text("abcd", min_size=3, max_size=3)


def row(text):
    return parse_row(text, ENGLISH)


@pytest.mark.parametrize(
    "text",
    [
        "crane:.nE..",
        " CRANE : .Ne.. \r\n",
        "\ufeffcrané=-yg--",
        "crane bygbb",
        "crane:01200",
        "crane\t. n E . .",
        "crane:⬛🟨🟩⬛⬛",
        "crane ⬜\ufe0f🟨🟩⬜\ufe0f⬜\ufe0f",
        "crane:⬛🟦🟧⬛⬛",
        "crane:⬛🔷🟧⬛⬛",
        "crane:⚪🌑🟡⚪⚪",
        "crane:⚪🌙🌞⚪⚪",
    ],
)
def test_marks_are_read_however_they_are_written(text):
    assert row(text) == Row("crane", *marks_clue("quark", "crane"), None)


def test_counts_an_ellipsis_and_other_alphabets():
    assert row("dear:1,0") == row("dear 1, 0") == row("dear:1/0") == Row("dear", 1, 0, None, None)
    assert row("crane:En…") == row("crane:En...")
    assert parse_row("Чаи\u0306:E.n", load_language("bg")).word == "чай"


@given(st.text("abcd", min_size=1, max_size=12), words, st.sampled_from([marks_clue, counts_clue]))
def test_a_written_clue_reads_back(guess, secret, disclose):
    clue = disclose(secret, guess)
    assert row(f"{guess}:{write_clue(clue)}").clue == clue


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("crane", "a guess and its clue"),
        (":.....", "a guess and its clue"),
        ("a" * 500 + ":1,0", "a guess and its clue"),
        ("crane:.nE.", "needs 5 marks"),
        ("crane:.nE.?", "'?' is not a mark"),
        ("crane:\x1b[2J", r"'\x1b' is not a mark"),
        ("crane:3,3", "too few letters"),
        ("crаne:.....", "alphabet: 'а'"),
    ],
)
def test_a_bad_row_is_refused_with_its_cause(text, cause):
    with pytest.raises(RefusedError) as refusal:
        row(text)
    assert cause in refusal.value.detail


def test_marks_in_an_order_that_no_word_gives_fit_nothing():
    pool = Pool(["abide"])
    assert find_conflict(pool, [row("speed:..n.n")]) == ()
    assert find_conflict(pool, [row("speed:...nn")]) == (0,)


def test_a_conflict_of_many_rows_is_found():
    rows = [row(f"{letter}:0,0") for letter in "azbcyde"]
    assert find_conflict(Pool(["aaa", "bbb", "ccc", "ddd", "eee"]), rows) == (0, 2, 3, 5, 6)


@given(st.sets(words, min_size=1), st.lists(st.tuples(words, words), max_size=6))
def test_the_rows_named_conflict_and_each_is_needed(secrets, pairs):
    rows = [Row(guess, *counts_clue(secret, guess), None) for guess, secret in pairs]

    def fit(indexes):
        chosen = [rows[index] for index in indexes]
        return any(all(counts_clue(word, it.word) == it.clue for it in chosen) for word in secrets)

    conflict = find_conflict(Pool(secrets), rows)
    assert bool(conflict) != fit(range(len(rows)))
    assert not (conflict and fit(conflict))
    assert all(fit(set(conflict) - {index}) for index in conflict)
