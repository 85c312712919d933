"""What a player can do on their turn."""

from enum import StrEnum
from typing import NamedTuple


class MoveKind(StrEnum):
    GUESS = "guess"
    REVEAL = "reveal"
    HINT = "hint"
    RESIGN = "resign"


class Move(NamedTuple):
    """A guess carries a normalised word; the other kinds carry none."""

    kind: MoveKind
    word: str = ""
