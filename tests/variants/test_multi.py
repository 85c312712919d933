import pytest

from tests.variants.games import play, shared

SECRETS = ["ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen"]


@pytest.mark.parametrize("boards", [2, 4, 8])
def test_five_guesses_are_spare(boards):
    secrets = " ".join(SECRETS[:boards])
    assert play("multi", secrets, secrets).view.score == 6
    assert play("multi", secrets, "zoo " * 5 + secrets).view.score == 1
    lost = play("multi", secrets, "zoo " * 6 + secrets[4:]).view
    assert (lost.status, lost.score) == ("lost", 0)


def test_a_solved_board_gets_no_more_rows():
    view = play("multi", "ant bee", "ant zoo").view
    assert [(board.solved, len(board.rows)) for board in view.boards] == [(True, 1), (False, 2)]
    assert (view.status, view.guesses_left, view.ending) == ("playing", 5, None)


def test_share_text_has_each_board():
    lines = ["", "Board 1: 1", "🟩🟩🟩", "", "Board 2: X", "⬛⬛⬛"]
    assert shared(play("multi", "ant bee", "ant !resign")) == ["Lunisol Several boards X/7", *lines]
