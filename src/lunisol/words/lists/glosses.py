"""Lines that have a word and its meaning, or a label and its words."""

import re
from collections.abc import Callable
from functools import partial

from lunisol.words.language import Language
from lunisol.words.lists.conventions import pooled
from lunisol.words.lists.knowledge import Cells, share
from lunisol.words.lists.names import names_in
from lunisol.words.lists.spelling import BULLET, MAX_ENTRY_LENGTH, Speller, any_of, without_bullet

Splitter = Callable[[str], list[str]]

# Each is tried on a line whose bullet is off. A colon comes last, since meanings have them too.
_DASH = re.compile(
    r" (?:-{1,2}|<?[-=]>|##|::|\.{3,}) |(?<![–—=<]) ?(?:[–—=→]|::|\.{4,}+) ?(?=[^\s>])"
)
_COLON = re.compile(r" ?: (?=\S)")
_TIGHT_COLON = re.compile(r"(?<=\w):(?=\w)")
_HYPHEN = re.compile(r"(?<=[\w)]) ?- ?(?=\w)")
_SIGN = re.compile(r"(?<=[\w)]) ?(?:(?:<[-=]+)?>|[#@~&$%^↔⇒]+) ?(?=\w)")
_SLASH = re.compile(r"(?<=[\w)]) ?/ ?(?=\w)")
# Where Latin letters give way to others, or others to them.
_OTHER_SCRIPT = re.compile(
    r"(?<=[a-zß-ÿ.)\]]) ?(?=[\u2e80-\ud7af])|(?<=[a-zß-ÿ.)\]]) (?=[\u0370-\u1dff])"
    r"|(?<=[\u0370-\u1dff\u2e80-\ud7af]) (?=[A-Za-z])"
)
_BRACKET = re.compile(r" \((?=[^-()][^()]{2,}\)$)")
_IN_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_CSV_DELIMITER = re.compile(r"[\t;|]|,(?! )")


def split_gloss(line: str, marks: tuple[re.Pattern[str], ...] = (_DASH, _COLON)) -> list[str]:
    """The line in two, at the first of the `marks` that it has outside brackets; else whole."""
    start = bullet.end() if (bullet := BULLET.match(line)) else 0
    head = line[:MAX_ENTRY_LENGTH]
    masked = _IN_BRACKETS.sub(lambda aside: f"({'x' * (len(aside[0]) - 2)})", head)
    for mark in marks:
        if found := mark.search(masked, start + 1):
            before, after = found.span(found.lastindex or 0)  # The gap may be part of the mark.
            return [line[:before], line[after:-1] if mark is _BRACKET else line[after:]]
    return [line]


def gloss_splitter(lines: list[str], language: Language | None) -> Splitter | None:
    """How to split the lines, if most are glossed."""
    if (
        share(line.count(" - ") + line.count(" – ") > 1 for line in map(without_bullet, lines))
        > 0.6
    ):
        return lambda line: re.split(" [-–] ", without_bullet(line))
    for marks in (
        (_DASH,),
        (_COLON,),
        (_DASH, _COLON),
        (_DASH, _HYPHEN),
        (_TIGHT_COLON,),
        (_SIGN,),
        (_SLASH,),
        (_before_tag(language),),
        (_OTHER_SCRIPT,),
        (_BRACKET,),
    ):
        parts = (split_gloss(line, marks) for line in lines)
        pairs = [pair for pair in parts if len(pair) > 1 and not _CSV_DELIMITER.search(pair[0])]
        if 2 * len(pairs) <= len(lines) or not _are_meanings(pairs, marks[-1], language):
            continue
        split = partial(_split_at, marks)
        if _are_labelled(pairs, marks[0], language):
            return lambda line: _label_and_words(split(line))
        sides = [Cells(side, language) for side in zip(*pairs, strict=True)]
        if all(side.single > 0.5 and side.at_home for side in sides):
            # As two bare columns, "big - large" would pass for a grid of words.
            return lambda line: _with_sign(split(line))
        return split
    return None


def _before_tag(language: Language | None) -> re.Pattern[str]:
    """As in a dictionary: "brave adj. not afraid", "brave (adj) bold", "brave /breɪv/ bold"."""
    tag = any_of(it for it in pooled(language).entries.tags if len(it) <= 3)
    # What stands in brackets has been masked with x's by then.
    return re.compile(rf"(?: (?:(?:{tag}\.){{1,3}}|\(x{{1,30}}\)|/[^/ ][^/]*/)){{1,3}}+( ?)(?=\w)")


def _split_at(marks: tuple[re.Pattern[str], ...], line: str) -> list[str]:
    """A line may have another mark than the rest, but "Topic: animals" is no entry."""
    return split_gloss(line, (*marks, _DASH, _COLON) if line[:1].islower() else (*marks, _DASH))


def _are_meanings(pairs: list[list[str]], mark: re.Pattern[str], language: Language | None) -> bool:
    """Hyphens and brackets are parts of entries too: "well-being", "brave (adj)"."""
    if mark is _BRACKET:
        speller = Speller(language)
        return share("(" in speller.read(f"word ({right})")[0] for _, right in pairs) > 0.5
    if mark not in (_HYPHEN, _SLASH):
        return True
    is_wordy = share(re.search("[ ,]", right) for _, right in pairs) > 0.5
    if is_wordy and mark is _HYPHEN and len(pairs) > 2:
        return True
    left, right = (Cells(side, language) for side in zip(*pairs, strict=True))
    # A prefix or a suffix is short, and the same in many words.
    whole_words = all(
        side.variety > 0.8 and share(len(cell) > 3 for cell in side.filled) > 0.5
        for side in (left, right)
    )
    return len(pairs) > 2 and whole_words and abs(left.known - right.known) > 0.4


def _are_labelled(pairs: list[list[str]], mark: re.Pattern[str], language: Language | None) -> bool:
    """Whether lines are like "Animals: cat, dog, pig", and not like "big: large, huge"."""
    if share(names_in(language).is_numbered(left) for left, _ in pairs) > 0.5:
        return True
    items = Cells((item.strip() for _, right in pairs for item in right.split(",")), language)
    return (
        mark is _COLON
        and share("," in right for _, right in pairs) > 0.7
        and share(left[0].isupper() or not left[0].isalpha() for left, _ in pairs) > 0.5
        and items.single > 0.8
        and items.at_home
    )


def _label_and_words(parts: list[str]) -> list[str]:
    if len(parts) == 1:
        return ["", *re.split("[,;]", parts[0])] if "," in parts[0] else parts
    words = re.split("[,;]", parts[1])
    return [f"{parts[0]}:", *(words if len(words) > 1 else parts[1].split())]


def _with_sign(parts: list[str]) -> list[str]:
    return [parts[0], "=", parts[1]] if len(parts) > 1 else parts
