import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from lunisol.cli.errors import CommandError
from lunisol.cli.main import app
from lunisol.rules.refusal import RefusedError
from lunisol.words.language import load_language
from lunisol.words.lists import MAX_BYTES
from lunisol.words.packed import Dictionary, pack
from tests.words.lists.office_files import xlsx

LUNISOL_WORDS = [sys.executable, "-m", "lunisol", "words"]


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(command, **options):
    return CliRunner().invoke(app, ["words", *command.split()], catch_exceptions=False, **options)


def test_pack_then_unpack(tmp_path):
    (tmp_path / "list.csv").write_bytes("Дума;Брой\r\nЧай;1\r\nкруша;2\r\n".encode("cp1251"))
    packing = run("pack list.csv -o out.lsd")
    assert (packing.exit_code, packing.stdout) == (0, "")
    assert "list.csv: read as windows-1251" in packing.stderr
    assert "out.lsd: 2 words in " in packing.stderr
    assert run("unpack out.lsd").stdout == "круша\nчай\n"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["list.csv", "out.lsd"]


def test_pack_takes_a_sheet_and_a_column():
    data = xlsx(First=[["ant"], ["bee"], ["cow"]], Second=[["big", "small"], ["hot", "cold"]])
    run("pack - -o out.lsd --sheet Second --column B", input=data)
    assert list(Dictionary.open("out.lsd")) == ["cold", "small"]


def test_pack_names_what_it_leaves_out_and_counts_the_rest():
    result = run("pack - -o out.lsd --lang en", input="Café\nчай\n" + "cafe\n" * 25)
    assert list(Dictionary.open("out.lsd")) == ["cafe"]
    assert "line 2: 'чай' has characters that are not letters of the language; left out" in (
        result.stderr
    )
    assert "and 5 more of the kind 'duplicate'" in result.stderr


def test_pack_asks_for_an_encoding_and_takes_it():
    data = "où\nòde\n".encode("mac-roman")
    with pytest.raises(CommandError, match=r"line 1: this is not UTF-8.*--encoding"):
        run("pack - -o out.lsd", input=data)
    run("pack - -o out.lsd --encoding mac-roman", input=data)
    assert list(Dictionary.open("out.lsd")) == ["où", "òde"]


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("pack missing.txt -o old.lsd", "missing.txt: No such file"),
        ("pack empty.txt -o old.lsd", "empty.txt: the list has no words"),
        ("pack huge.txt -o old.lsd", "huge.txt: the list is larger than the limit"),
        ("pack old.lsd -o new.lsd", "old.lsd: this kind of file cannot be read"),
        ("pack list.txt -o list.txt", "list.txt is the list itself"),
        ("pack list.txt -o nowhere/new.lsd", "new.lsd: No such file"),
        ("unpack list.txt", "list.txt: this is not a Lunisol dictionary"),
        ("unpack missing.lsd", "missing.lsd: No such file"),
    ],
)
def test_a_failure_is_one_line_and_loses_nothing(tmp_path, command, message):
    files = {"old.lsd": pack(["old"]), "list.txt": b"apple\n", "empty.txt": b""}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    with (tmp_path / "huge.txt").open("wb") as huge:
        huge.truncate(MAX_BYTES + 1)
    with pytest.raises(CommandError, match=message):
        run(command)
    assert {name: (tmp_path / name).read_bytes() for name in files} == files


def test_an_unknown_language_is_refused():
    with pytest.raises(RefusedError, match="Unknown language 'xx'; choose from en, bg"):
        run("list --lang xx")


def test_list_prints_guesses_or_answers():
    answers = run("list --lang bg --answers --length 3").stdout.splitlines()
    guesses = run("list --lang bg --length 3").stdout.splitlines()
    assert answers == list(load_language("bg").answers(3))
    assert set(answers) < set(guesses)
    assert guesses == sorted(word for word in guesses if len(word) == 3)


def test_a_long_pack_draws_a_bar_only_on_a_terminal():
    words = "".join(f"w{number}\n" for number in range(20_000))
    plain = run("pack - -o out.lsd", input=words, env={"TTY_COMPATIBLE": "0"})
    drawn = run("pack - -o out.lsd", input=words, env={"TTY_COMPATIBLE": "1", "TERM": "xterm"})
    assert "Packing" not in plain.stderr
    assert "Packing" in drawn.stderr


@pytest.mark.slow
def test_output_is_utf8_in_any_locale_and_may_be_cut_short():
    environment = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command, pipe = [*LUNISOL_WORDS, "list", "--lang", "bg"], subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, env=environment) as process:
        assert process.stdout.readline().decode() == next(iter(load_language("bg").guesses)) + "\n"
        process.stdout.close()
        assert process.stderr.read() == b""
