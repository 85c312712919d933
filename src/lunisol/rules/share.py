"""The pieces from which a variant writes its share text."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from lunisol.rules.marking import RANK, Mark
from lunisol.rules.view import Row


class ShareStyle(StrEnum):
    EMOJI = "emoji"
    CONTRAST = "contrast"
    WORDS = "words"


@dataclass(frozen=True)
class Symbols:
    """How a variant shows absent, near and exact letters, in that order."""

    emoji: str
    contrast: str
    label_keys: tuple[str, str, str]


@dataclass(frozen=True)
class ShareWriter:
    """One reader's style, language and way of writing the date, which is empty in practice.

    `say(key, default, **blanks)` gives a label in that language; the default is optional.
    """

    style: ShareStyle
    say: Callable[..., str]
    date: str

    def title(self, variant: str, outcome: str = "") -> str:
        name = self.say(variant, variant.capitalize())
        return " ".join(filter(None, ("Lunisol", name, self.date, outcome)))

    def row(self, number: int, row: Row, symbols: Symbols) -> str:
        marks: tuple[Mark, ...] = row.marks or ()
        if self.style is ShareStyle.WORDS:
            names = (self.say(symbols.label_keys[RANK[mark]]) for mark in marks)
            return self.say("row", number=number, marks=", ".join(names))
        glyphs = symbols.contrast if self.style is ShareStyle.CONTRAST else symbols.emoji
        return "".join(glyphs[RANK[mark]] for mark in marks)
