import pytest

from lunisol.library.vocabulary import answer_pool, dictionary_pool, find_language
from lunisol.rules.difficulty import first_breach
from lunisol.rules.game import Game
from lunisol.rules.marking import marks_clue, partition
from lunisol.rules.moves import Move, MoveKind
from lunisol.rules.view import Difficulty, Status
from lunisol.solver.position import Setup
from lunisol.solver.reports import Reason
from lunisol.solver.review import MOST_GROUPS, review
from lunisol.variants import VARIANTS
from lunisol.words.language import language_codes
from tests.solver.toys import toy_setup

pytestmark = pytest.mark.slow

TRAP = ["bat", "cat", "fat", "hat"]


def played(setup, answer, moves):
    moves = [
        Move(MoveKind(word[1:])) if word[0] == "+" else Move(MoveKind.GUESS, word)
        for word in moves.split()
    ]
    game = Game(setup.variant, (answer,), setup.pool, setup.difficulty, tuple(moves))
    assert game.view.status is not Status.PLAYING
    return game


def reviewed(setup, answer, moves):
    return review(played(setup, answer, moves), setup)


def real_setup(code="en", length=5, variant="classic", pool=answer_pool, **more):
    language = find_language(code)
    return Setup(VARIANTS[variant], language, pool(language, length), **more)


def test_a_small_game_by_hand():
    report = reviewed(toy_setup(TRAP, ["bcf", "zzz"]), "fat", "zzz bat cat fat")
    rows = [(it.words_before, it.row.words_left, it.skill, it.luck) for it in report.steps]
    assert rows == [(4, 4, 0, None), (4, 3, 50, 38), (3, 2, 100, 33), (2, 1, 100, 75)]
    assert [step.best.word for step in report.steps] == ["bcf", "bcf", "cat", "fat"]
    assert report.steps[0].played.reason is Reason.WASTED
    assert all(step.proven for step in report.steps)
    assert (report.skill, report.luck, report.score) == (62, 49, 3)
    assert [row.word for row in report.solver.rows] == ["bcf", "fat"]
    assert (report.solver.status, report.solver.score) == (Status.WON, 5)


def test_equally_good_guesses_get_the_same_skill():
    setup = toy_setup(TRAP, ["bcf", "hfc", "bzz", "zzh"])

    def skills(*words):
        return {reviewed(setup, "fat", f"{word} +resign").steps[0].skill for word in words}

    assert skills("bcf", "hfc") == {100}
    assert skills("bat", "cat", "hat") == {50}
    assert skills("bzz", "zzh") == {25}


def test_skill_does_not_depend_on_the_answer():
    setup = real_setup()
    alike = max(partition(setup.pool, "crane").values(), key=len)
    first, second = (reviewed(setup, word, "crane moist +resign") for word in (alike[0], alike[-1]))
    for one, other in zip(first.steps, second.steps, strict=True):
        assert (one.skill, one.proven, one.best.word) == (
            other.skill,
            other.proven,
            other.best.word,
        )
        assert one.played.expected_guesses == other.played.expected_guesses


def test_a_gamble_on_the_last_two_guesses_loses_skill_by_its_risk():
    report = reviewed(toy_setup(TRAP, ["bcf"], limit=2), "fat", "bat bcf")
    assert [step.skill for step in report.steps] == [50, 0]
    assert report.status is Status.LOST


def test_reveal_counts_only_from_when_it_was_taken():
    setup = real_setup(variant="suns")
    game = played(setup, "house", "crane moist +reveal +hint mouse house")
    first, second, third, _ = review(game, setup).steps
    plain = reviewed(setup, "house", "crane moist house").steps
    assert (first, second) == plain[:2]
    assert (second.row.marks, second.aids) == (None, ())
    assert third.aids == (MoveKind.REVEAL, MoveKind.HINT)
    assert third.row.clue == marks_clue("house", "mouse")
    assert third.words_before == game.view.boards[0].rows[1].words_left < second.row.words_left


@pytest.mark.parametrize("difficulty", [Difficulty.HARD, Difficulty.STRICT])
def test_every_suggestion_obeys_the_difficulty(difficulty):
    report = reviewed(real_setup(difficulty=difficulty), "paper", "crane later baker paper")
    rows = [step.row for step in report.steps]
    for made, step in enumerate(report.steps):
        for suggestion in filter(None, [step.best, step.everyday]):
            assert first_breach(difficulty, rows[:made], suggestion.word) is None
    for made, row in enumerate(report.solver.rows):
        assert first_breach(difficulty, report.solver.rows[:made], row.word) is None


def test_blocked_words_are_counted_but_never_named():
    setup = toy_setup(TRAP, ["bcf"], blocked=frozenset({"bcf", "hat"}))
    report = reviewed(setup, "fat", "bat fat")
    assert report.steps[0].words_before == 4
    assert "bcf" not in repr(report)
    assert "hat" not in repr(report)


def test_a_blocked_answer_is_reviewed_but_not_played():
    report = reviewed(toy_setup(TRAP, ["bcf"], unfit=["hat"]), "hat", "bcf hat")
    assert (report.steps[1].skill, report.steps[1].best, report.solver) == (100, None, None)


def test_a_game_with_no_guess_still_gets_the_solvers():
    report = reviewed(toy_setup(TRAP), "hat", "+resign")
    assert (report.steps, report.skill, report.luck) == ((), None, None)
    assert [row.words_left for row in report.solver.rows] == [3, 2, 1, 1]


def test_the_solver_can_lose():
    solver = reviewed(toy_setup(TRAP, limit=3), "hat", "+resign").solver
    assert (len(solver.rows), solver.status, solver.score) == (3, Status.LOST, 0)


@pytest.mark.parametrize("code", language_codes())
def test_pictures_and_counts_agree_with_the_rules_in_every_language(code):
    setup = real_setup(code, length=4)
    first, second, answer = (setup.pool[len(setup.pool) * at // 4] for at in (1, 2, 3))
    game = played(setup, answer, f"{first} {second} {answer}")
    report = review(game, setup)
    assert tuple(step.row for step in report.steps) == game.view.boards[0].rows
    left = list(setup.pool)
    for step in report.steps:
        for choice in (step.played, step.best):
            groups = partition(left, choice.word)
            drawn = {(it.exact, it.near, it.marks): it.size for it in choice.split}
            assert drawn == {clue: len(words) for clue, words in groups.items()}
            (own,) = (group for group in choice.split if group.has_answer)
            assert own.marks == marks_clue(answer, choice.word).marks
        left = partition(left, step.row.word)[step.row.clue]


def test_a_picture_of_very_many_groups_is_cut_short_but_keeps_the_answer():
    setup = real_setup(length=12, pool=dictionary_pool)
    guess = "conversation"
    answer = min(partition(setup.pool, guess).values(), key=len)[0]
    choice = reviewed(setup, answer, f"{guess} +resign").steps[0].played
    assert choice.groups > len(choice.split) == MOST_GROUPS
    assert [it.size for it in choice.split if it.has_answer] == [1]
