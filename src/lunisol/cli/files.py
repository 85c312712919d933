"""Reading and writing the files that a command is given, with errors that name them."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from lunisol.cli.errors import CommandError
from lunisol.words.language import Language
from lunisol.words.packed import DictionaryError

if TYPE_CHECKING:
    from lunisol.words.lists import WordList

NOTES_SHOWN_OF_A_KIND = 20
ADVICE = dict.fromkeys(("which_encoding", "bad_bytes"), " (with --encoding)")


@contextmanager
def errors_naming(path: Path) -> Iterator[None]:
    from lunisol.words.lists import WordListError

    try:
        yield
    except OSError as error:
        raise CommandError(f"{path}: {error.strerror}") from None
    except WordListError as error:
        raise CommandError(f"{path}: {error}{ADVICE.get(error.kind, '')}") from None
    except DictionaryError as error:
        raise CommandError(f"{path}: {error}") from None


def read_words(source: Path, language: Language | None, encoding: str | None) -> Sequence[str]:
    """A list's words. Its notes are printed."""
    from lunisol.words.lists import read_word_list

    with errors_naming(source):
        word_list = read_word_list(read_bytes(source), language, encoding=encoding)
    print_notes(source, word_list)
    return word_list.words


def read_bytes(source: Path) -> bytes:
    from lunisol.words.lists import MAX_BYTES, WordListError

    if source == Path("-"):
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    if source.stat().st_size > MAX_BYTES:
        raise WordListError("too_large", text=str(MAX_BYTES))
    with source.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def write_bytes(output: Path, data: bytes) -> None:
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


def print_notes(source: Path, word_list: "WordList") -> None:
    """Every word that was set aside is named; notes on what was understood are cut short."""
    shown = dict.fromkeys(word_list.totals, 0)
    for note in word_list.notes:
        if note.set_aside or shown[note.kind] < NOTES_SHOWN_OF_A_KIND:
            shown[note.kind] += 1
            typer.echo(f"{source}: {note}{'; left out' if note.set_aside else ''}", err=True)
    for kind, total in word_list.totals.items():
        if more := total - shown[kind]:
            typer.echo(f"{source}: and {more:,} more of the kind {kind!r}", err=True)
