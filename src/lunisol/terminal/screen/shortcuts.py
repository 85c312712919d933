"""The line that says which keys do what."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text

from lunisol.terminal.screen.canvas import centred, pressable
from lunisol.terminal.screen.looks import GOLD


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
