import datetime as dt

import pytest

from lunisol import RefusedError
from lunisol.terminal.game_request import GameRequest, find_game
from lunisol.terminal.session import Session
from tests.terminal.support import local_context


def test_the_local_player_is_the_same_on_every_run_even_in_a_moved_folder(tmp_path):
    with local_context(tmp_path / "first") as context:
        game = find_game(context.backend, GameRequest())
    (tmp_path / "first").rename(tmp_path / "second")
    with local_context(tmp_path / "second") as context:
        assert find_game(context.backend, GameRequest()) == game


def test_a_new_database_gets_a_new_player(tmp_path):
    with local_context(tmp_path) as context:
        find_game(context.backend, GameRequest())
    for file in tmp_path.glob("lunisol.db*"):
        file.unlink()
    with local_context(tmp_path) as context:
        assert context.backend.games("classic", "en").games == []


def test_a_variant_with_no_daily_game_is_practised(context):
    assert find_game(context.backend, GameRequest("multi")).mode == "daily"
    assert find_game(context.backend, GameRequest("adversary")).mode == "practice"


@pytest.mark.parametrize(
    ("asked", "resumed"),
    [
        (GameRequest(practice=True), True),
        (GameRequest(length=6), True),
        (GameRequest(length=7), False),
        (GameRequest(fresh=True), False),
        (GameRequest(practice=True, difficulty="hard"), False),
        (GameRequest(practice=True, language="bg"), False),
    ],
)
def test_unfinished_practice_is_resumed_if_it_fits(context, asked, resumed):
    begun = find_game(context.backend, GameRequest(length=6))
    find_game(context.backend, GameRequest())
    assert (find_game(context.backend, asked).id == begun.id) is resumed


def test_finished_practice_is_not_resumed(context):
    ended = context.backend.move(find_game(context.backend, GameRequest(practice=True)), "resign")
    assert find_game(context.backend, GameRequest(practice=True)).id != ended.id


def test_a_difficulty_that_comes_too_late_is_pointed_out(context):
    session = Session(context, GameRequest("classic", difficulty="hard"))
    session.move("guess", "xylyl")
    assert session.notice == ""
    assert "keeps its difficulty" in Session(context, GameRequest(difficulty="strict")).notice


def test_requests_that_clash_are_refused():
    with pytest.raises(RefusedError, match="Choose one"):
        GameRequest(date=dt.date(2025, 1, 1), length=6)
