"""The boards at the size that an 80x24 terminal leaves them."""

from dataclasses import replace

import pytest
from rich.console import Console

import lunisol
from lunisol.rules.lexicon import SECRET_LENGTHS
from lunisol.terminal.game_text import terminal_messages
from lunisol.terminal.screen.boards import BoardsDrawing, BoardsState
from lunisol.terminal.screen.looks import COLOURS, NO_COLOURS, Look

WIDTH, WIDTH_BESIDE_TOOLS, HEIGHT = 78, 52, 18


def drawn(view, draft="", chosen=None, width=WIDTH, back=0):
    state = BoardsState(view, draft, chosen, {}, NO_COLOURS, terminal_messages("en"))
    lines = [line.plain.rstrip() for line in BoardsDrawing(state, width, HEIGHT).lines(back)]
    assert len(lines) <= HEIGHT
    assert max(map(len, lines)) <= width
    return lines


def letters(lines):
    return "".join(filter(str.isalpha, "".join(lines))).lower()


@pytest.mark.parametrize("boards", [1, 2, 4, 8])
@pytest.mark.parametrize("length", SECRET_LENGTHS)
def test_every_row_of_every_board_can_be_seen(boards, length):
    word, *answers = lunisol.list_words("en", length, answers=True)[: boards + 1]
    game = lunisol.new_game("multi" if boards > 1 else "classic", secret=answers)
    while game.view.guesses_left > 1:
        game = game.guess(word)
    for view in (game.view, game.guess(word).view):
        pages = {letters(drawn(view, word, at)) for at in range(boards)}
        labels = [drawn(view, word, at) for at in range(boards)]
        assert all(page.count(word) >= view.max_guesses for page in pages)
        if view.ending and boards > 1:
            assert all(answer in letters(it) for answer, it in zip(answers, labels, strict=True))


def test_eight_boards_of_five_letters_show_at_once():
    assert letters(drawn(lunisol.new_game("multi", boards=8).view, "crane")) == "crane" * 8


def test_a_guess_of_twenty_letters_fits_beside_the_tools():
    game = lunisol.new_game("suns", secret="fault").guess("internationalization")
    assert (
        "0☀  3☾  I N T E R N A T I O N A L I Z A T I O N"
        in drawn(game.view, width=WIDTH_BESIDE_TOOLS)[1]
    )
    assert "internationalization" in letters(drawn(game.resign().view, width=WIDTH_BESIDE_TOOLS))


def test_all_of_ninety_nine_rows_can_be_reached():
    game = lunisol.new_game("adversary")
    for _ in range(99):
        game = game.guess("fuzzy")
    pages = [drawn(game.view, back=back) for back in range(0, 99, 12)]
    numbers = {line.split()[0] for page in pages for line in page}
    assert numbers == {"↑", "↓", *map(str, range(1, 100))}


def test_a_variant_that_hides_marks_on_a_grid_gets_its_counts():
    view = lunisol.new_game(secret="those").guess("shore").view
    (board,) = view.boards
    hidden = replace(board, rows=(replace(board.rows[0], marks=None),), letters={})
    assert "3☀  1☾" in "".join(drawn(replace(view, boards=(hidden,))))


@pytest.mark.parametrize("width", [1, 2, 3])
def test_without_colour_the_marks_differ_at_every_size(width):
    cells = [
        NO_COLOURS.cell("a", it, width) for it in (Look.EXACT, Look.NEAR, Look.ABSENT, Look.TYPED)
    ]
    styles = [cell.get_style_at_offset(Console(), (width - 1) // 2) for cell in cells]
    assert len(set(styles)) == 4
    assert {cell.cell_len for cell in cells} == {width}


def test_both_palettes_have_every_look():
    assert set(COLOURS.paints) == set(NO_COLOURS.paints) == set(Look)
