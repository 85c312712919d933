from datetime import date

import pytest

from lunisol.rules.lexicon import Lexicon
from lunisol.rules.refusal import RefusedError
from tests.variants.games import ANY_WORD, play, shared, words_left


@pytest.mark.parametrize("misses", range(6))
def test_a_win_in_n_scores_seven_less_n(misses):
    before = play("classic", "those", "geese " * misses).view
    after = play("classic", "those", "geese " * misses + "those").view
    assert (before.status, after.status) == ("playing", "won")
    assert before.score == after.score == 6 - misses


@pytest.mark.parametrize("moves", ["geese " * 6, "!resign"])
def test_a_loss_scores_nothing_and_shows_the_word(moves):
    game = play("classic", "those", moves)
    assert (game.view.status, game.view.score, game.view.allowed_moves) == ("lost", 0, ())
    assert game.view.ending.answers == ("those",)
    assert shared(game)[0] == "Lunisol Classic X/6"


def test_a_key_never_goes_back_down():
    letters = play("classic", "those", "geese enemy").view.boards[0].letters
    assert (letters["e"], letters["g"]) == ("exact", "absent")


def test_words_left_waits_for_the_end():
    assert words_left(play("classic", "cat", "bat", "hat bat dog")) == [None]
    assert words_left(play("classic", "cat", "bat cat", "hat bat dog")) == [2, 1]


def test_share_text():
    game = play("classic", "often", "softy often", difficulty="hard")
    title = "Lunisol Classic 2026-07-06 2/6*"
    assert shared(game, day=date(2026, 7, 6)) == [title, "⬛🟨🟨🟨⬛", "🟩🟩🟩🟩🟩"]
    assert shared(game, "contrast")[1] == "⬛🔷🔷🔷⬛"
    assert shared(game, "words")[1] == "Guess 1: absent, elsewhere, elsewhere, elsewhere, absent."


def test_the_secret_is_accepted_when_the_dictionary_has_lost_it():
    empty = Lexicon(ANY_WORD.alphabet, lambda word: False)
    assert play("classic", "those", "those", lexicon=empty).view.status == "won"
    with pytest.raises(RefusedError, match="not in the dictionary"):
        play("classic", "those", "geese", lexicon=empty)
