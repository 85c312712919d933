from hypothesis import given
from hypothesis import strategies as st

from lunisol.rules.marking import partition
from tests.variants.games import play, shared, words_left

words = st.text("abc", min_size=3, max_size=3)


@given(st.sets(words, min_size=1), st.lists(words, max_size=4))
def test_each_guess_gets_the_marks_that_keep_the_most_answers(pool, guesses):
    possible, moves = sorted(pool), ""
    for guess in guesses:
        moves += f" {guess}"
        view = play("adversary", max(pool), moves, " ".join(pool)).view
        groups = partition(possible, guess)
        kept = groups[view.boards[0].rows[-1].clue]
        assert len(kept) == max(map(len, groups.values()))
        assert (view.status == "won") == (possible == [guess])
        if view.status == "won":
            return
        possible = kept
    assert play("adversary", max(pool), f"{moves} !resign", " ".join(pool)).view.ending.answers == (
        possible[0],
    )


def test_ties_go_to_fewer_exact_then_fewer_near_then_the_worse_mark_first():
    def kept(pool):
        return play("adversary", pool[:3], "cat !resign", pool).view.ending.answers[0]

    assert kept("cot act") == "act"
    assert kept("arc dog") == "dog"
    assert kept("cow out") == "out"


def test_the_score_is_a_hundred_less_the_guesses():
    game = play("adversary", "cat", "cat dog", "dog")
    assert (game.view.status, game.view.score, words_left(game)) == ("won", 98, [1, 1])
    assert shared(game)[0] == "Lunisol Adversary 2/99"
