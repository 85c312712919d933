"""`lunisol words`: list, pack and unpack dictionaries."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from lunisol.cli.errors import CommandError
from lunisol.cli.files import errors_naming, print_notes, read_bytes, write_bytes
from lunisol.cli.options import Lang
from lunisol.library.vocabulary import find_language
from lunisol.words import packed

WORDS_PER_WRITE = 10_000
LONG_WORK_BYTES = 100_000

app = typer.Typer(name="words", help="List, pack and unpack dictionaries.", no_args_is_help=True)


@app.command("list")
def list_words(
    lang: Lang,
    answers: Annotated[bool, typer.Option("--answers", help="Only possible answers.")] = False,
    length: Annotated[int | None, typer.Option(min=1, help="Only words this long.")] = None,
) -> None:
    """Print the words that a language accepts, one a line."""
    language = find_language(lang)
    if answers:
        _print_words(language.answers(length))
    else:
        _print_words(language.guesses if length is None else language.guesses.of_length(length))


@app.command()
def pack(
    source: Annotated[
        Path,
        typer.Argument(
            metavar="LIST", help="Text, CSV, JSON, XLSX, XLS, ODS or DOCX; - for standard input."
        ),
    ],
    output: Annotated[Path, typer.Option("--output", "-o", help="The .lsd file to write.")],
    lang: Annotated[str | None, typer.Option(help="Fold and check by this language.")] = None,
    encoding: Annotated[str | None, typer.Option(help="Such as windows-1251.")] = None,
    column: Annotated[
        str | None, typer.Option(help="The title, letter or number of the column of words.")
    ] = None,
    sheet: Annotated[str | None, typer.Option(help="The name or number of a sheet.")] = None,
) -> None:
    """Pack a word list into a small dictionary file."""
    from lunisol.words.lists import read_word_list

    language = None if lang is None else find_language(lang)
    with errors_naming(source):
        data = read_bytes(source)
        if output.exists() and source.exists() and output.samefile(source):
            raise CommandError(f"{output} is the list itself; give the dictionary another name")
        with _progress_bar(wanted=len(data) > LONG_WORK_BYTES) as advance:
            word_list = read_word_list(
                data, language, encoding=encoding, column=column, sheet=sheet
            )
            dictionary = packed.pack(word_list.words, advance)
    print_notes(source, word_list)
    with errors_naming(output):
        write_bytes(output, dictionary)
    typer.echo(f"{output}: {len(word_list.words):,} words in {len(dictionary):,} bytes", err=True)


@app.command()
def unpack(file: Annotated[Path, typer.Argument(metavar="FILE", help="An .lsd file.")]) -> None:
    """Print a dictionary file's words, one a line, in code point order."""
    with errors_naming(file):
        dictionary = packed.Dictionary.open(file)
    _print_words(dictionary)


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


def _print_words(words: Iterable[str]) -> None:
    """Always UTF-8 with line feeds, so that the output is the same list on every system."""
    remaining = iter(words)
    while batch := list(islice(remaining, WORDS_PER_WRITE)):
        typer.echo("\n".join(batch).encode())
