"""What players are called in a room."""

import re
from collections.abc import Collection, Iterator
from itertools import count
from typing import NamedTuple

from lunisol.app.work import Work
from lunisol.features.lists import blocked_in
from lunisol.features.players import LONGEST_NAME, fold, skeleton, tidy_name
from lunisol.rules.refusal import RefusedError
from lunisol.text import Messages
from lunisol.words.language import load_language

_WORD = re.compile(r"[^\W\d_]+")
_NEW_CAPITAL = re.compile(r"(?<=[a-zа-я])(?=[A-ZА-Я])")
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
    names = (_name(f"{text} {number}" if number > 1 else text) for number in count(1))
    return next(it for it in names if it.key not in taken)


def generated_name(work: Work, language_code: str, taken: Collection[str]) -> Name:
    animals = Messages(language_code, "nicknames")("animals").split()
    start = work.dice.randrange(len(animals))
    in_turn = map(_name, animals[start:] + animals[:start])
    return next((it for it in in_turn if it.key not in taken), None) or own_name(
        animals[start], taken
    )


def _name(text: str) -> Name:
    return Name(text, skeleton(text))


def _readings(name: str) -> Iterator[str]:
    """Its words, and all of them run together. Never a part of a word: real names have those."""
    spaced = fold(_NEW_CAPITAL.sub(" ", name))
    for text in spaced, spaced.translate(_AS_LETTERS):
        words = _WORD.findall(text)
        yield from (*words, "".join(words))
