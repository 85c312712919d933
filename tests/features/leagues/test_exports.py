import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lunisol.app.spreadsheets import as_text, to_csv
from tests.features.leagues.club import DAY, Club


def download(club, name, **query):
    response = club.owner.get(f"{club.path}/{name}.csv", **query)
    assert response.headers["content-type"] == "text/csv; charset=utf-8"
    assert response.content.startswith(b"\xef\xbb\xbf")
    lines = io.StringIO(response.content.decode("utf-8-sig"), newline="")
    return [row[:-1] for row in csv.reader(lines, delimiter=query.get("separator", ","))]


def test_exports_hold_scores_and_text_but_no_word(api):
    club = Club(api, "=HYPERLINK(A1)", 'Ива, "шефът"')
    formula, chief = club.members
    club.win(formula, misses=2)
    chief.miss(club.start(chief))
    api.clock.advance(3 * DAY)
    chief.miss(club.start(chief))

    assert download(club, "standings", separator=";") == [
        ["rank", "name", "score", "played", "won"],
        ["1", "'=HYPERLINK(A1)", "4", "1", "1"],
        ["2", 'Ива, "шефът"', "0", "2", "0"],
        ["", "owner", "0", "0", "0"],
    ]
    assert download(club, "results", period="all") == [
        ["date", "variant", "language", "name", "outcome", "guesses", "score"],
        ["2026-07-02", "classic", "en", "'=HYPERLINK(A1)", "won", "3", "4"],
        ["2026-07-02", "classic", "en", 'Ива, "шефът"', "lost", "", "0"],
        ["2026-07-05", "classic", "en", 'Ива, "шефът"', "playing", "", "0"],
    ]


@pytest.mark.parametrize(
    ("cell", "written"),
    [
        ("Anne-Marie", "Anne-Marie"),
        ("Player 1", "Player 1"),
        ("+1", "'+1"),
        ("@home", "'@home"),
        ("＝1", "'＝1"),
        ("a;=1", "a;'=1"),
        ("007", "'007"),
        ("1/2", "'1/2"),
        ("1e5", "'1e5"),
    ],
)
def test_a_cell_is_guarded_only_where_it_must_be(cell, written):
    assert as_text(cell) == written


@given(st.text('=+-@ ,;"\ta1', max_size=8), st.sampled_from(",;"), st.sampled_from(",;\t"))
def test_no_cell_is_a_formula_whatever_separator_the_reader_expects(name, written, expected):
    text = to_csv(["rank", "name"], [[1, name]], written)
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=expected) for cell in row]
    assert not any(cell.lstrip().startswith(("=", "+", "-", "@")) for cell in cells)
