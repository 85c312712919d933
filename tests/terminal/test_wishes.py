import datetime as dt

import pytest

from lunisol import RefusedError
from lunisol.terminal.session import Session
from lunisol.terminal.wishes import Wish, find_game
from tests.terminal.seats import local_seat


def test_the_local_player_is_the_same_on_every_run_even_in_a_moved_folder(tmp_path):
    with local_seat(tmp_path / "first") as seat:
        game = find_game(seat.backend, Wish())
    (tmp_path / "first").rename(tmp_path / "second")
    with local_seat(tmp_path / "second") as seat:
        assert find_game(seat.backend, Wish()) == game


def test_a_new_database_gets_a_new_player(tmp_path):
    with local_seat(tmp_path) as seat:
        find_game(seat.backend, Wish())
    for file in tmp_path.glob("lunisol.db*"):
        file.unlink()
    with local_seat(tmp_path) as seat:
        assert seat.backend.games("classic", "en").games == []


def test_a_variant_with_no_daily_game_is_practised(seat):
    assert find_game(seat.backend, Wish("multi")).mode == "daily"
    assert find_game(seat.backend, Wish("adversary")).mode == "practice"


@pytest.mark.parametrize(
    ("wish", "resumed"),
    [
        (Wish(practice=True), True),
        (Wish(length=6), True),
        (Wish(length=7), False),
        (Wish(fresh=True), False),
        (Wish(practice=True, difficulty="hard"), False),
        (Wish(practice=True, language="bg"), False),
    ],
)
def test_unfinished_practice_is_resumed_if_it_fits(seat, wish, resumed):
    begun = find_game(seat.backend, Wish(length=6))
    find_game(seat.backend, Wish())
    assert (find_game(seat.backend, wish).id == begun.id) is resumed


def test_finished_practice_is_not_resumed(seat):
    ended = seat.backend.move(find_game(seat.backend, Wish(practice=True)), "resign")
    assert find_game(seat.backend, Wish(practice=True)).id != ended.id


def test_a_difficulty_that_comes_too_late_is_pointed_out(seat):
    session = Session(seat, Wish("classic", difficulty="hard"))
    session.move("guess", "xylyl")
    assert session.notice == ""
    assert "keeps its difficulty" in Session(seat, Wish(difficulty="strict")).notice


def test_wishes_that_clash_are_refused():
    with pytest.raises(RefusedError, match="Choose one"):
        Wish(date=dt.date(2025, 1, 1), length=6)
