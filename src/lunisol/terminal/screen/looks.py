"""How a letter is drawn, with colours or without. No two marks differ by colour alone."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from rich.style import Style
from rich.text import Text
from textual.theme import Theme

GOLD = "#f6c960"
SILVER = "#b9c4ff"
TALL = 3

NIGHT = Theme(
    name="night",
    primary=GOLD,
    secondary="#565f96",
    error="#ff9ba6",
    foreground="#f0efff",
    background="#10152e",
    surface="#1a2042",
    panel="#1a2042",
)


class Look(StrEnum):
    """Has a member for each `Mark` and each `Tile`, under the same value."""

    EMPTY = "empty"
    AWAITED = "awaited"
    TYPED = "typed"
    ABSENT = "absent"
    NEAR = "near"
    EXACT = "exact"
    PLAIN = "plain"
    RULED_OUT = "ruled_out"
    IN_WORD = "in_word"
    OTHER = "other"
    FADED = "faded"
    KEY = "key"
    SPENT_KEY = "spent_key"


class Paint(NamedTuple):
    """`sides` flank the letter where there is room, and `frame` goes round a tall tile."""

    style: str
    sides: str = "  "
    frame: str = "      "
    blank: str = " "
    capital: bool = True


@dataclass(frozen=True)
class Palette:
    paints: Mapping[Look, Paint]

    def cell(self, letter: str, look: Look, width: int = 3) -> Text:
        paint = self.paints[look]
        glyph = (_capital(letter) if paint.capital else letter) or paint.blank
        left, right = tuple(paint.sides) if width >= 3 else ("", "")
        style = Style.parse(paint.style)
        around = style + Style(underline=False, strike=False)
        before = left.rjust((width - 1) // 2)
        return Text.assemble((before, around), (glyph, style), (right.ljust(width // 2), around))

    def tall_tile(self, letter: str, look: Look, width: int) -> list[Text]:
        paint = self.paints[look]
        if fill := Style.parse(paint.style).bgcolor:
            edge = Style(color=fill)
            return [
                Text("▄" * width, edge),
                self.cell(letter, look, width),
                Text("▀" * width, edge),
            ]
        across, down, *corners = tuple(paint.frame)
        return [
            Text(corners[0] + across * (width - 2) + corners[1]),
            Text.assemble(down, self.cell(letter, look, width - 2), down),
            Text(corners[2] + across * (width - 2) + corners[3]),
        ]


def _capital(letter: str) -> str:
    return letter.upper() if len(letter.upper()) == 1 else letter


# Absent is a neutral grey, since with 256 colours a blue one would look like an empty tile.
COLOURS = Palette(
    {
        Look.EMPTY: Paint("#565f96 on #1a2042", blank="·"),
        Look.AWAITED: Paint("#aeb4d8 on #3d477f", blank="·"),
        Look.TYPED: Paint("bold #10152e on #dfe2fb"),
        Look.ABSENT: Paint("#c4c6d2 on #36373f"),
        Look.NEAR: Paint(f"bold underline #2d2103 on {GOLD}"),
        Look.EXACT: Paint("bold #06241a on #52c79a"),
        Look.PLAIN: Paint("bold #f0efff on #3d477f"),
        Look.RULED_OUT: Paint("strike #f0efff on #7d45b0"),
        Look.IN_WORD: Paint("bold underline #ffffff on #17704f"),
        Look.OTHER: Paint("italic #ffffff on #1c64b8"),
        Look.FADED: Paint("#565f96 on #1a2042"),
        Look.KEY: Paint("bold #f0efff"),
        Look.SPENT_KEY: Paint("#454d80", capital=False),
    }
)

NO_COLOURS = Palette(
    {
        Look.EMPTY: Paint("dim", blank="·"),
        Look.AWAITED: Paint("none", frame="─│┌┐└┘", blank="_"),
        Look.TYPED: Paint("bold", frame="─│┌┐└┘"),
        Look.ABSENT: Paint("dim", capital=False),
        Look.NEAR: Paint("bold underline", "()", "─│╭╮╰╯"),
        Look.EXACT: Paint("bold reverse", "[]", "═║╔╗╚╝"),
        Look.PLAIN: Paint("none"),
        Look.RULED_OUT: Paint("strike", "--", capital=False),
        Look.IN_WORD: Paint("bold underline", "++"),
        Look.OTHER: Paint("italic", "??"),
        Look.FADED: Paint("dim", capital=False),
        Look.KEY: Paint("bold"),
        Look.SPENT_KEY: Paint("dim", capital=False),
    }
)
