"""Drawing keys that can be clicked: the keyboard, and the line of shortcuts."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rich.text import Text

from lunisol.rules.marking import RANK, Mark
from lunisol.rules.view import Board
from lunisol.terminal.screen.canvas import centred, pressable
from lunisol.terminal.screen.looks import GOLD, Look, Palette

_LOOKS = {Mark.ABSENT: Look.SPENT_KEY, Mark.NEAR: Look.NEAR, Mark.EXACT: Look.EXACT}


def key_looks(boards: Sequence[Board]) -> dict[str, Look]:
    """Each letter's best mark on the boards that are still to be solved."""
    unsolved = [board for board in boards if not board.solved] or boards
    marks = (item for board in unsolved for item in board.letters.items())
    return {letter: _LOOKS[mark] for letter, mark in sorted(marks, key=lambda it: RANK[it[1]])}


def draw_keyboard(
    rows: Sequence[str], looks: Mapping[str, Look], palette: Palette, width: int
) -> list[Text]:
    def key(label: str, action: str) -> Text:
        return pressable(palette.cell(label, looks.get(label, Look.KEY)), action)

    keys = [[key(letter, f"type({letter!r})") for letter in row] for row in rows]
    keys[-1] = [key("↵", "submit"), *keys[-1], key("⌫", "erase")]
    spaced = [Text(" ").join(row) for row in keys]
    if any(row.cell_len > width for row in spaced):
        spaced = [Text().join(row) for row in keys]
    return [centred(row, width) for row in spaced]


class Shortcut(NamedTuple):
    key: str
    label: str
    action: str


def draw_shortcuts(shortcuts: Sequence[Shortcut], width: int) -> Text:
    """Those that come first are left out if there is no room for all."""
    parts = [
        pressable(Text.assemble((it.key, f"bold {GOLD}"), f" {it.label}"), it.action)
        for it in shortcuts
    ]
    while len(parts) > 1 and Text("  ").join(parts).cell_len > width:
        del parts[0]
    return centred(Text("  ").join(parts), width)
