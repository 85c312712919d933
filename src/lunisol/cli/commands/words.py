"""`lunisol words`: list, pack and unpack dictionaries."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lunisol.cli.errors import CommandError

if TYPE_CHECKING:
    from lunisol.words.language import Language
    from lunisol.words.lists import WordList

NOTES_SHOWN_OF_A_KIND = 20
WORDS_PER_WRITE = 10_000
LONG_WORK_BYTES = 100_000

app = typer.Typer(name="words", help="List, pack and unpack dictionaries.", no_args_is_help=True)


@app.command("list")
def list_words(
    lang: Annotated[str, typer.Option(help="A language's code, such as en or bg.")],
    answers: Annotated[bool, typer.Option("--answers", help="Only possible answers.")] = False,
    length: Annotated[int | None, typer.Option(min=1, help="Only words this long.")] = None,
) -> None:
    """Print the words that a language accepts, one a line."""
    language = _language(lang)
    if answers:
        _print_words(language.answers(length))
    else:
        _print_words(language.guesses if length is None else language.guesses.of_length(length))


@app.command()
def pack(
    source: Annotated[
        Path, typer.Argument(metavar="LIST", help="Text, CSV or JSON; - for standard input.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", help="The .lsd file to write.")],
    lang: Annotated[str | None, typer.Option(help="Fold and check by this language.")] = None,
    encoding: Annotated[str | None, typer.Option(help="Such as windows-1251.")] = None,
) -> None:
    """Pack a word list into a small dictionary file."""
    from lunisol.words import packed
    from lunisol.words.lists import read_word_list

    language = None if lang is None else _language(lang)
    with _blaming(source):
        data = _read(source)
        if output.exists() and source.exists() and output.samefile(source):
            raise CommandError(f"{output} is the list itself; give the dictionary another name")
        with _progress_bar(wanted=len(data) > LONG_WORK_BYTES) as advance:
            word_list = read_word_list(data, language, encoding=encoding)
            dictionary = packed.pack(word_list.words, advance)
    _print_notes(source, word_list)
    with _blaming(output):
        _write(output, dictionary)
    typer.echo(f"{output}: {len(word_list.words):,} words in {len(dictionary):,} bytes", err=True)


@app.command()
def unpack(file: Annotated[Path, typer.Argument(metavar="FILE", help="An .lsd file.")]) -> None:
    """Print a dictionary file's words, one a line, in code point order."""
    from lunisol.words.packed import Dictionary

    with _blaming(file):
        dictionary = Dictionary.open(file)
    _print_words(dictionary)


def _language(code: str) -> "Language":
    from lunisol.words.language import UnknownLanguageError, language_codes, load_language

    try:
        return load_language(code)
    except UnknownLanguageError:
        choices = ", ".join(language_codes())
        raise CommandError(f"there is no language {code!r}; choose from {choices}") from None


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    from lunisol.words.lists import WordListError
    from lunisol.words.packed import DictionaryError

    try:
        yield
    except OSError as error:
        raise CommandError(f"{path}: {error.strerror}") from None
    except WordListError as error:
        advice = " (with --encoding)" if error.kind in ("which_encoding", "bad_bytes") else ""
        raise CommandError(f"{path}: {error}{advice}") from None
    except DictionaryError as error:
        raise CommandError(f"{path}: {error}") from None


def _read(source: Path) -> bytes:
    from lunisol.words.lists import MAX_BYTES, WordListError

    if source == Path("-"):
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    if source.stat().st_size > MAX_BYTES:
        raise WordListError("too_large", text=str(MAX_BYTES))
    with source.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _write(output: Path, data: bytes) -> None:
    """A write that fails leaves an earlier file as it was."""
    if output.exists() and not output.is_file():  # a device or a pipe must not be replaced
        output.write_bytes(data)
        return
    output = output.resolve()
    draft = output.with_name(f".{output.name}.{os.getpid()}")
    try:
        draft.write_bytes(data)
        draft.replace(output)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def _progress_bar(*, wanted: bool) -> Iterator[Callable[[float], None]]:
    """The bar pulses while the list is read, and fills while it is packed."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    shown = wanted and console.is_terminal
    with Progress(console=console, transient=True, disable=not shown) as bar:
        task = bar.add_task("Reading", total=None)
        yield lambda done: bar.update(task, description="Packing", total=1, completed=done)


def _print_notes(source: Path, word_list: "WordList") -> None:
    """Every word that was set aside is named; notes on what was understood are cut short."""
    shown = dict.fromkeys(word_list.totals, 0)
    for note in word_list.notes:
        if note.set_aside or shown[note.kind] < NOTES_SHOWN_OF_A_KIND:
            shown[note.kind] += 1
            typer.echo(f"{source}: {note}{'; left out' if note.set_aside else ''}", err=True)
    for kind, total in word_list.totals.items():
        if more := total - shown[kind]:
            typer.echo(f"{source}: and {more:,} more of the kind {kind!r}", err=True)


def _print_words(words: Iterable[str]) -> None:
    """Always UTF-8 with line feeds, so that the output is the same list on every system."""
    remaining = iter(words)
    while batch := list(islice(remaining, WORDS_PER_WRITE)):
        typer.echo("\n".join(batch).encode())
