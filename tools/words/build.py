"""Turns a recipe's draft and its curation into the files of a language's folder."""

import fnmatch
import re
from collections.abc import Iterable
from dataclasses import dataclass

from lunisol.words.language import Language
from lunisol.words.packed import pack
from tools.words.curation import Curation
from tools.words.draft import Draft
from tools.words.packages import BuildError

ANSWER_LENGTHS = range(3, 13)


@dataclass(frozen=True)
class Lists:
    guesses: set[str]
    answers: set[str]
    blocked: set[str]
    definitions: dict[str, str]

    def files(self) -> dict[str, bytes]:
        files = {
            "guesses.lsd": pack(self.guesses),
            "answers.txt": _lines(self.answers),
            "blocked.txt": _lines(self.blocked),
        }
        if self.definitions:
            files["definitions.tsv"] = _lines(map("\t".join, self.definitions.items()))
        return files


def curate(language: Language, draft: Draft, curation: Curation) -> Lists:
    guesses = _playable(language, [*draft.guesses, *curation.more_answers])
    guesses -= _playable(language, curation.not_words)
    blocked = _blocked(language, guesses, draft, curation.offensive)
    # By spelling, so that striking out "foret" leaves "forêt".
    unsuitable = {spelling.lower() for spelling in curation.unsuitable}
    spellings: dict[str, list[str]] = {}
    for spelling in dict.fromkeys([*draft.candidates, *curation.more_answers]):
        word = language.normalise(spelling)
        if word in blocked or spelling.lower() in unsuitable:
            if spelling in curation.more_answers:
                raise BuildError(f"{language.code}: both added and refused: {spelling}")
        elif len(word) in ANSWER_LENGTHS and word in guesses:
            spellings.setdefault(word, []).append(spelling)
    definitions = _definitions(language, spellings, draft, curation)
    return Lists(guesses, set(spellings), blocked, definitions)


def _playable(language: Language, words: Iterable[str]) -> set[str]:
    normalised = map(language.normalise, words)
    return {word for word in normalised if word and not word.strip(language.alphabet)}


def _blocked(language: Language, guesses: set[str], draft: Draft, entries: list[str]) -> set[str]:
    """A headword blocks its forms, a pattern with `*` all it matches, and `!word` spares one."""
    spared = {entry[1:] for entry in entries if entry.startswith("!")}
    headwords = [entry for entry in entries if entry.isalpha()]
    forms = [form for word in headwords for form in draft.inflect(word)]
    blocked = _playable(language, headwords) | (_playable(language, forms) & guesses)
    if patterns := [language.normalise(entry) for entry in entries if "*" in entry]:
        blocked.update(
            filter(re.compile("|".join(map(fnmatch.translate, patterns))).match, guesses)
        )
    return blocked - _playable(language, spared)


def _definitions(
    language: Language, spellings: dict[str, list[str]], draft: Draft, curation: Curation
) -> dict[str, str]:
    """Every answer's definition or, with no source of those, the spelling that folding hid."""
    if draft.define is None:
        return {
            word: ", ".join(written)
            for word, written in spellings.items()
            if any(spelling.lower() != word for spelling in written)
        }
    found = {word: curation.definitions.get(word) or draft.define(word) for word in spellings}
    if undefined := [word for word, text in found.items() if not text]:
        raise BuildError(f"{language.code}: no definition for {' '.join(sorted(undefined))}")
    return found


def _lines(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in sorted(lines)).encode()
