from datetime import date

import pytest

from lunisol.rules.refusal import RefusedError
from lunisol.variants import VARIANTS
from tests.variants.games import play, shared, words_left


def misses(count):
    return " ".join("z" * (1 + n % 50) + "y" * (n // 50) for n in range(count))


def test_lengths_from_monday_to_sunday():
    week = [list(VARIANTS["suns"].lengths(date(2026, 7, 6 + n))) for n in range(7)]
    assert week == [[3], [4], [4], [5], [5], [6], [7, 8, 9, 10, 11, 12]]


@pytest.mark.parametrize(("secret", "limit"), [("planet", 20), ("planets", 99)])
def test_the_guess_limit(secret, limit):
    assert play("suns", secret, misses(limit - 1)).view.status == "playing"
    assert play("suns", secret, misses(limit)).view.status == "lost"


@pytest.mark.parametrize(
    ("moves", "score"),
    [("", 150), (misses(7), 115), ("!hint", 140), ("!reveal a", 75), (misses(40), 1)],
)
def test_the_score_of_a_win(moves, score):
    assert play("suns", "planets", moves).view.score == score
    assert play("suns", "planets", f"{moves} planets").view.score == score


def test_a_longer_word_with_every_sun_does_not_win():
    view = play("suns", "set", "sets").view
    assert (view.status, view.boards[0].rows[0].exact) == ("playing", 3)


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        ("a a", "already_guessed"),
        ("!hint !hint", "move_not_allowed"),
        ("!reveal !reveal", "move_not_allowed"),
        ("a" * 65, "wrong_length"),
        ("set a", "game_over"),
    ],
)
def test_refusals(moves, code):
    with pytest.raises(RefusedError) as refused:
        play("suns", "set", f"{'b' * 64} {moves}")
    assert refused.value.code == code


def test_reveal_marks_past_and_future_guesses():
    hidden = play("suns", "set", "dear").view.boards[0]
    assert (hidden.rows[0].marks, hidden.letters) == (None, {})
    rows = play("suns", "set", "dear !reveal to").view.boards[0].rows
    assert [row.marks for row in rows] == [
        ("absent", "exact", "absent", "absent"),
        ("near", "absent"),
    ]


def test_hint_tells_when_one_answer_is_left():
    told = [
        play("suns", "cat", moves, "cot dog").view.one_left
        for moves in ("cut cab", "!hint", "!hint cut", "!hint cut cab", "cut cab !hint")
    ]
    assert told == [None, False, False, True, True]


def test_words_left_counts_only_what_had_been_shown():
    def left(moves):
        return words_left(play("suns", "sneer", f"{moves} !resign", "reign never crane"))

    assert left("crane z") == [3, 3]
    assert left("crane z !reveal") == [3, 3]  # All three earn the same marks from CRANE.
    assert words_left(play("suns", "cab", "cut z !resign", "bat")) == [2, 2]
    assert words_left(play("suns", "cab", "cut z !reveal !resign", "bat")) == [2, 1]
    assert words_left(play("suns", "cab", "cut !reveal z !resign", "bat")) == [1, 1]


def test_share_text_marks_where_aids_were_taken():
    game = play("suns", "set", "dear !hint !reveal to set")
    lines = ["⚪🟡⚪⚪", "— Hint —", "— Reveal —", "🌑⚪", "🟡🟡🟡", "Score: 100"]
    assert shared(game) == ["Lunisol Moons and Suns", *lines]
