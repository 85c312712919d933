from functools import cache

import pytest

import lunisol
from lunisol import RefusedError, list_words, mark, score_guesser


@cache
def possible(length, rows):
    if not rows:
        return list_words("en", length, answers=True)
    return [it for it in possible(length, rows[:-1]) if mark(it, rows[-1].word) == rows[-1].marks]


def first_that_fits(view):
    board = next(board for board in view.boards if not board.solved)
    return possible(board.length, board.rows)[0]


def in_turn(*words):
    return lambda view: words[min(view.guesses_made, len(words) - 1)]


def test_the_figures_are_those_of_the_games():
    card = score_guesser(in_turn("house", "water", "light"), answers=["light", " HOUSE", "bread"])
    assert [game.ending.answers for game in card.games] == [("light",), ("house",), ("bread",)]
    assert (card.won, card.distribution, card.mean_guesses) == (2, {1: 1, 3: 1}, 2)
    assert card.mean_score == pytest.approx((4 + 6 + 0) / 3)
    assert str(card) == "Won 2 of 3 in 2.000 guesses on average; mean score 3.333."


def test_a_guesser_that_never_wins_has_no_mean():
    card = score_guesser(in_turn("house"), answers=["bread"])
    assert (card.mean_guesses, str(card)) == (None, "Won 0 of 1; mean score 0.000.")


def test_every_answer_is_played_once_as_it_would_be_by_hand():
    card = score_guesser(first_that_fits, length=3)
    assert [game.ending.answers[0] for game in card.games] == list_words("en", 3, answers=True)
    for ended in card.games[::40]:
        game = lunisol.new_game(secret=ended.ending.answers[0])
        while game.view.status == "playing":
            game = game.guess(first_that_fits(game.view))
        assert game.view == ended


def test_the_guesser_cannot_tell_the_games_apart_before_their_clues():
    seen = []

    def watcher(view):
        seen.append(view)
        return first_that_fits(view)

    answers = list_words("en", 5, answers=True)[:30]
    score_guesser(watcher, answers=answers)
    openings = [view for view in seen if view.turn == 0]
    assert openings == [openings[0]] * 30
    assert all(view.ending is None for view in seen)
    first_clues = [view.boards[0].rows[0].marks for view in seen if view.turn == 1]
    assert first_clues != [mark(answer, answers[0]) for answer in answers[1:]]


def test_several_boards_are_distinct_and_the_same_on_every_run():
    runs = [score_guesser(first_that_fits, "multi", boards=8, answers=["house"]) for _ in "12"]
    answers = runs[0].games[0].ending.answers
    assert (answers[0], len(set(answers))) == ("house", 8)
    assert runs[0] == runs[1]


def test_the_adversary_is_played_once():
    assert [game.status for game in score_guesser(first_that_fits, "adversary").games] == ["won"]


def test_moons_and_suns_has_every_length_and_only_counts():
    def counting(view):
        assert all(row.marks is None for row in view.boards[0].rows)
        return ("set", "mountain")[view.turn]

    assert score_guesser(counting, "suns", answers=["set", "mountain"]).mean_score == 147.5


def test_a_refused_guess_ends_the_run_and_says_where():
    with pytest.raises(RefusedError) as refused:
        score_guesser(in_turn("house", "light"), difficulty="hard", answers=["mouse"])
    assert refused.value.code == "breaks_clues"
    assert refused.value.__notes__ == ["The guesser chose 'light' after ['house']."]


def test_a_guesser_that_forgets_to_return_is_told():
    with pytest.raises(TypeError, match="not NoneType"):
        score_guesser(lambda view: None)


@pytest.mark.parametrize(
    "options",
    [{"answers": []}, {"answers": ["zzzzz"]}, {"answers": ["set"]}, {"length": 2}, {"boards": 2}],
)
def test_bad_options_are_refused(options):
    with pytest.raises(RefusedError):
        score_guesser(first_that_fits, **options)


def test_the_answers_are_among_the_guesses():
    assert set(list_words("en", 3, answers=True)) < set(list_words("en", 3))
    assert list_words("en", 1000) == []
