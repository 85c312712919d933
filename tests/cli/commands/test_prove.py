import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from lunisol.cli.commands import prove as command
from lunisol.cli.errors import CommandError
from lunisol.rules.game import Game
from lunisol.rules.lexicon import Lexicon
from lunisol.rules.marking import Mark
from lunisol.rules.moves import Move, MoveKind
from lunisol.rules.pool import Pool
from lunisol.rules.refusal import RefusedError
from lunisol.rules.view import Difficulty, Status
from lunisol.solver.exact import search
from lunisol.variants import VARIANTS
from lunisol.words.language import load_language
from tests.solver.exact.oracle import brute_force, random_words

pytestmark = pytest.mark.slow

ENDGAME = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]
SIGNS = {Mark.EXACT: "E", Mark.NEAR: "n", Mark.ABSENT: "."}


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def lists(tmp_path):
    def write(answers, guesses):
        (tmp_path / "answers.txt").write_text("\n".join(answers), encoding="utf-8")
        (tmp_path / "guesses.txt").write_text("\n".join(guesses), encoding="utf-8")
        return "--answers", "answers.txt", "--guesses", "guesses.txt"

    return write


def prove(*arguments):
    outcome = CliRunner().invoke(command.app, arguments, catch_exceptions=False)
    assert outcome.exit_code == 0, outcome.output
    return outcome


def prove_json(*arguments):
    return json.loads(prove(*arguments, "--json").stdout)


def turns_to_win(game, tree, lexicon):
    """The rules refuse any guess that is not legal."""
    view = (game := game.play(Move(MoveKind.GUESS, tree["guess"]), lexicon)).view
    if view.status is not Status.PLAYING:
        assert view.status is Status.WON
        return view.guesses_made
    row = view.boards[0].rows[-1]
    clue = "".join(map(SIGNS.get, row.marks)) if row.marks else f"{row.exact},{row.near}"
    return turns_to_win(game, tree["next"][clue], lexicon)


def replayed_total(path, answers, guesses):
    saved = json.loads(path.read_text(encoding="utf-8"))
    difficulty = Difficulty.HARD if saved["hard"] else Difficulty.NORMAL
    pool = Pool(tuple(sorted(answers)))
    lexicon = Lexicon("".join(set("".join(guesses))), set(guesses).__contains__)
    games = [Game(VARIANTS[saved["variant"]], (word,), pool, difficulty) for word in answers]
    return sum(turns_to_win(game, saved["tree"], lexicon) for game in games)


@pytest.mark.parametrize(
    ("variant", "difficulty", "count"),
    [("classic", "normal", 300), ("classic", "hard", 300), ("suns", "normal", 60)],
)
def test_a_tree_played_by_the_rules_wins_every_game_in_the_total(
    lists, tmp_path, variant, difficulty, count
):
    letters = "абвгдежзийкл"
    answers = random_words(1, count, letters, (4,))
    guesses = answers + random_words(2, 200, letters, (2, 4, 5))
    options = ["--variant", variant, "--tree", "tree.json"] + ["--hard"] * (difficulty == "hard")
    result = prove_json(answers[0], *lists(answers, guesses), *options)

    saved = json.loads((tmp_path / "tree.json").read_text(encoding="utf-8"))
    assert saved == {"format": 1, **result, "tree": saved["tree"]}
    assert (saved["variant"], saved["hard"]) == (variant, difficulty == "hard")
    assert replayed_total(tmp_path / "tree.json", answers, guesses) == result["total"]


def test_lists_too_large_for_one_table_are_solved_a_clue_at_a_time(lists, tmp_path, monkeypatch):
    words = random_words(3, 100, "abcdefghij")
    sources = lists(words, words)
    whole = prove_json(words[0], *sources)
    monkeypatch.setattr(search, "MAX_CELLS", 100 * 100 - 1)
    assert prove_json(words[0], *sources, "--tree", "tree.json") == whole
    assert prove_json(words[0], *sources, "--max-guesses", "2")["total"] is None
    assert replayed_total(tmp_path / "tree.json", words, words) == whole["total"]
    with pytest.raises(CommandError, match="100 answers times 100 guesses is over the limit"):
        prove(*sources)


def test_the_result_is_json_on_stdout(lists):
    assert prove_json(" Catch", *lists(ENDGAME, ["blimp"])) == {
        "opener": "catch",
        "total": 20,
        "average": 2.8571,
        "variant": "classic",
        "hard": False,
        "max_guesses": 6,
        "answers": 7,
        "guesses": 8,
        "proven": True,
    }


def test_impossible_is_an_answer(lists, tmp_path):
    arguments = "catch", *lists(ENDGAME, ["blimp"]), "--hard"
    assert prove_json(*arguments)["total"] is None
    assert prove_json(*arguments, "--max-guesses", "7")["total"] == 28
    outcome = prove(*arguments, "--tree", "tree.json")
    assert outcome.stdout.startswith("catch: impossible\n")
    assert "tree.json is not written" in outcome.stderr
    assert not (tmp_path / "tree.json").exists()


def test_without_an_opener_the_best_are_ranked(lists):
    words = random_words(7, 30)
    totals = brute_force(words[:22], words, 6)
    result = prove_json(*lists(words[:22], words), "--top", "5")
    ranking = [(entry["opener"], entry["total"]) for entry in result["ranking"]]
    assert [total for _, total in ranking] == sorted(totals.values())[:5]
    assert all(totals[opener] == total for opener, total in ranking)
    assert (result["opener"], result["total"]) == ranking[0]


def test_a_ranking_may_be_empty(lists):
    assert prove(*lists(ENDGAME, ENDGAME)).stdout.startswith("Any opener: impossible\n")


def test_a_bounded_search_says_that_it_is_one(lists):
    arguments = "catch", *lists(ENDGAME, ["blimp"]), "--width", "2"
    assert prove_json(*arguments)["proven"] is False
    assert "Not proven" in prove(*arguments).stdout
    assert prove(*arguments, "--hard").stdout.startswith("catch: no strategy found\n")


def test_a_language_lends_its_dictionary_without_the_blocked_words(lists):
    english = load_language("en")
    usable = [word for word in english.guesses.of_length(5) if not english.is_blocked(word)]
    result = prove_json("catch", *lists(ENDGAME, [])[:2])
    assert result["guesses"] == len(usable) < len(list(english.guesses.of_length(5)))


def test_a_language_lends_its_answers():
    answers = load_language("bg").answers(5)
    result = prove_json(answers[0].upper(), "--lang", "bg", "--width", "3")
    assert (result["opener"], result["answers"]) == (answers[0], len(answers))


def test_a_list_as_a_spreadsheet_saves_it_gives_the_same_total(lists, tmp_path):
    arguments = "catch", *lists(ENDGAME, ["blimp"])
    rows = "".join(f"{word.upper()};1\r\n" for word in [*ENDGAME, "catch"])
    (tmp_path / "answers.txt").write_text(f"word;count\r\n{rows}", encoding="utf-16")
    assert prove_json(*arguments)["total"] == 20


def test_words_that_are_left_out_are_reported(lists):
    stderr = prove("catch", *lists([*ENDGAME, "two words"], ["blimp", "cat"])).stderr
    assert "answers.txt: line 8: 'two words' is more than one word" in stderr
    assert "guesses.txt: 1 left out for not having 5 letters" in stderr


def test_a_long_search_logs_its_progress(monkeypatch, capsys):
    monkeypatch.setattr(command, "SECONDS_BETWEEN_LOG_LINES", 0)
    with command._log() as show:
        show(0.25)
    assert capsys.readouterr().err == "Searching: 25%\n"


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["zzzzz"], "the opener 'zzzzz' is not among the guesses"),
        (["cat"], "the opener 'cat' must have 5 letters"),
        (["catch", "--length", "4"], "answers.txt has no answers of 4 letters"),
        (["catch", "--variant", "multi"], "plays classic or suns, not multi"),
        (["catch", "--answers", "missing.txt"], "missing.txt: No such file"),
        (["catch", "--answers", "guesses.txt"], "several lengths, such as 'cat' and 'blimp'"),
        (["catch", "--tree", "nowhere/tree.json"], "in a folder that exists"),
        (["catch", "--tree", "answers.txt"], "answers.txt is one of the lists"),
    ],
)
def test_bad_input_is_named(lists, arguments, complaint):
    with pytest.raises(CommandError, match=complaint):
        prove(*lists(ENDGAME, ["blimp", "cat"]), *arguments)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--variant", "suns", "--hard"], "This game has no difficulty 'hard'"),
        (["--lang", "xx"], "Unknown language 'xx'; choose from en, bg"),
    ],
)
def test_a_game_that_does_not_exist_is_refused(arguments, complaint):
    with pytest.raises(RefusedError, match=complaint):
        prove("catch", *arguments)


def test_another_process_runs_the_cached_code(lists):
    arguments = "catch", *lists(ENDGAME, ["blimp"]), "--json"
    prove(*arguments)
    output = subprocess.check_output([sys.executable, "-m", "lunisol", "prove", *arguments])
    assert json.loads(output)["total"] == 20
