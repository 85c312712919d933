"""What players are called in a room."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import count
from typing import NamedTuple

from lunisol.app.work import StaleError, Work
from lunisol.features.lists import blocked_in
from lunisol.features.players import LONGEST_NAME, fold, skeleton, tidy_name
from lunisol.rules.dealing import Dice
from lunisol.rules.refusal import RefusedError
from lunisol.text import Messages
from lunisol.words.language import load_language

_WORD = re.compile(r"[^\W\d_]+")
_NEW_CAPITAL = re.compile(r"(?<=[a-zа-я])(?=[A-ZА-Я])")
_NUMBER = re.compile(r"\d+\b")  # Alone or after a word, digits don't stand for letters.
_AS_LETTERS = str.maketrans("013457@$!", "oieastasi")


class Name(NamedTuple):
    """No two in a room share a `key`."""

    text: str
    key: str


def typed_name(work: Work, typed: str, language_code: str, taken: Collection[str]) -> Name:
    name = _name(tidy_name(typed, LONGEST_NAME))
    for language in map(load_language, {language_code, "en"}):
        if any(map(blocked_in(work, language), map(language.normalise, _readings(name.text)))):
            raise RefusedError("blocked_name", "Choose another name.")
    if name.key in taken:
        detail = "Someone in this room has this name, or one that looks like it."
        raise RefusedError("name_taken", detail, cause="name_taken_here")
    return name


def own_name(text: str, taken: Collection[str]) -> Name:
    """With a number after it, if somebody came first under the same."""
    return next(
        it for it in (_numbered(text, number) for number in count(1)) if it.key not in taken
    )


def nicknames(dice: Dice, language_code: str) -> list[Name]:
    """More than a room has seats, in the order to try them. The writer takes the first free one,
    so that a crowd that arrives at once does not keep choosing the same."""
    rounds = _nicknames(language_code)
    start = dice.randrange(len(rounds[0]))
    return [name for names in rounds for name in names[start:] + names[:start]]


def first_free(names: Iterable[Name], taken: Collection[str]) -> Name:
    """Raises `StaleError` if they have all been taken since they were chosen."""
    for name in names:
        if name.key not in taken:
            return name
    raise StaleError


@cache
def _nicknames(language_code: str) -> list[list[Name]]:
    animals = Messages(language_code, "nicknames")("animals").split()
    return [[_numbered(it, number) for it in animals] for number in range(1, 7)]


def _numbered(text: str, number: int) -> Name:
    return _name(f"{text} {number}" if number > 1 else text)


def _name(text: str) -> Name:
    return Name(text, skeleton(text))


def _readings(name: str) -> Iterator[str]:
    """Its words, and all of them run together. Never a part of a word: real names have those."""
    spaced = fold(_NEW_CAPITAL.sub(" ", name))
    for text in spaced, _NUMBER.sub(" ", spaced).translate(_AS_LETTERS):
        words = _WORD.findall(text)
        yield from (*words, "".join(words))
