"""The words that `lunisol prove` searches: from the user's files, or else from a language."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import typer

from lunisol.cli.errors import CommandError
from lunisol.cli.files import read_words
from lunisol.library.vocabulary import find_language
from lunisol.words.lists import read_entry

DEFAULT_LANGUAGE = "en"
DEFAULT_LENGTH = 5


class Sources(NamedTuple):
    guesses: Path | None
    answers: Path | None
    lang: str | None
    encoding: str | None


class Lists(NamedTuple):
    answers: Sequence[str]
    """All of one length, since a player is told the length."""
    guesses: Sequence[str]
    """The answers included."""
    opener: str | None


def gather(sources: Sources, length: int | None, any_length: bool, opener: str | None) -> Lists:
    language = find_language(sources.lang or DEFAULT_LANGUAGE)
    # Two lists of the user's own may be in any alphabet.
    spelling = None if sources.guesses and sources.answers and not sources.lang else language
    if opener is not None:
        opener = read_entry(opener, spelling)[0].word

    if sources.answers:
        answers = read_words(sources.answers, spelling, sources.encoding)
        length = length or _only_length(sources.answers, answers)
        answers = _of_length(sources.answers, answers, length)
    else:
        length = length or DEFAULT_LENGTH
        answers = language.answers(length)
    if not answers:
        raise CommandError(f"{sources.answers or language.code} has no answers of {length} letters")

    if sources.guesses:
        guesses = read_words(sources.guesses, spelling, sources.encoding)
        guesses = guesses if any_length else _of_length(sources.guesses, guesses, length)
    else:
        words = language.guesses if any_length else language.guesses.of_length(length)
        guesses = [word for word in words if word == opener or not language.is_blocked(word)]
    guesses = sorted({*guesses, *answers})

    if opener is not None and opener not in guesses:
        fits = any_length or len(opener) == length
        fault = "is not among the guesses" if fits else f"must have {length} letters"
        raise CommandError(f"the opener {opener[:80]!r} {fault}")
    return Lists(answers, guesses, opener)


def _only_length(path: Path, words: Sequence[str]) -> int:
    first, *others = sorted({len(word): word for word in words}.values(), key=len)
    if others:
        examples = f"such as {first!r} and {others[-1]!r}"
        raise CommandError(f"{path} has words of several lengths, {examples}; give --length")
    return len(first)


def _of_length(path: Path, words: Sequence[str], length: int) -> Sequence[str]:
    kept = [word for word in words if len(word) == length]
    if left_out := len(words) - len(kept):
        typer.echo(f"{path}: {left_out:,} left out for not having {length} letters", err=True)
    return kept
