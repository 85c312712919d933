"""Files become drafts, drafts are corrected, and a download reads back the same."""

import csv
import io

import pytest

from lunisol.features.lists import drafts
from tests.features.lists.keeping import as_typed, keep, lists_of, preview
from tests.support.api import Api, ok, refusal

PASTED = "Word\tMeaning\notter\tswims\nelephamt\ttrumpets\nox\tpulls\nbitch\ta dog\notter\tagain\n"


def corrected(player, rows, /, **layout):
    return player.post("/lists/preview/table", language="en", rows=rows, layout=layout)


def test_a_draft_shows_every_cell_of_words_and_stores_nothing(guest):
    draft = ok(preview(guest, PASTED))
    assert draft["layout"] == {"columns": ["words", "clues"], "rows": {"0": "titles"}}
    assert [
        (it["row"], it["clue"], it["left_out"], it["suggestion"]) for it in draft["entries"]
    ] == [
        (1, "swims", None, None),
        (2, "trumpets", None, "elephant"),
        (3, "pulls", "bad_length", None),
        (4, "a dog", "blocked", None),
        (5, "again", "duplicate", None),
    ]
    assert ok(corrected(guest, draft["rows"], **draft["layout"]))["entries"] == draft["entries"]
    assert lists_of(guest) == []


def test_one_tap_changes_a_column_or_a_row_and_a_word_may_come_back(guest):
    rows = [["farm"], ["cow", "calf"], ["field"], ["cow", "calf"]]
    draft = ok(corrected(guest, rows, columns=[None, "words"], rows={0: "heading", 2: "heading"}))
    assert as_typed(draft["entries"]) == [("calf", "cow", "farm"), ("calf", "cow", "field")]
    assert [it["left_out"] for it in draft["entries"]] == [None, None]


def test_a_choice_beyond_the_table_is_ignored(guest):
    draft = ok(
        corrected(guest, [["cow"]], columns=[None, "words"], rows={-1: "unused", 9: "titles"})
    )
    assert draft["layout"] == {"columns": ["words"], "rows": {}}
    assert ok(corrected(guest, []))["entries"] == ok(corrected(guest, [[], [""]]))["entries"] == []


def test_whatever_a_draft_shows_can_be_saved(guest):
    rows = [["cow", "\u202amoos\u202c\nloudly", "g" * 70], ["hen", "lays " * 99], ["long " * 40]]
    draft = ok(corrected(guest, rows, columns=["words", "clues", "groups"], rows={2: "entries"}))
    typed = as_typed(draft["entries"])
    assert typed[0] == ("cow", "moos loudly", "g" * 59 + "…")
    assert [it["shortened"] for it in draft["entries"]] == [True] * 3
    assert as_typed(keep(guest, *typed)["entries"]) == typed


@pytest.mark.parametrize(
    "limit", ["MOST_ENTRIES", "MOST_CELLS", "MOST_DRAFT_ENTRIES", "MOST_CHARACTERS"]
)
def test_a_table_that_is_too_large_is_refused_with_its_limit(guest, monkeypatch, limit):
    monkeypatch.setattr(drafts, limit, 3)
    words = ["cow", "hen", "pig", "ram"]
    for response in (preview(guest, "\n".join(words)), corrected(guest, [[it] for it in words])):
        assert (*refusal(response), response.json()["text"]) == (422, "bad_list", "3")


def test_drafts_are_throttled(tmp_path):
    with Api(data_dir=tmp_path, rate_games="2/minute") as api:
        player = api.guest()
        for status in (200, 429):
            assert preview(player, "cow").status_code == status
            assert corrected(player, [["cow"]]).status_code == status


@pytest.mark.parametrize("separator", [",", ";"])
def test_a_download_is_safe_in_a_spreadsheet_and_reads_back_the_same(guest, separator):
    typed = [
        ("der Hund", '=HYPERLINK("x"); -1, "dog"', "1"),
        ("Größe", "'=size", None),
        ("Guten Morgen", "# not a comment", "@Woche 2"),
        ("Wort", None, "1"),
        ("die Katze", "007", "@Woche 2"),
    ]
    kept = keep(guest, *typed, title='../Tiere: "groß" 1/2', language="de")
    response = guest.get(f"/lists/{kept['id']}/list.csv", separator=separator)
    assert response.headers["content-disposition"].endswith("''Tiere%20gro%C3%9F%201%202.csv")
    rows = csv.reader(io.StringIO(response.content.decode("utf-8-sig")), delimiter=separator)
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=@-+01"))]
    assert as_typed(ok(preview(guest, response.content, "de"))["entries"]) == typed
