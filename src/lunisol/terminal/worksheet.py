"""A player's own notes on a game, which the rules never read."""

import random
import unicodedata
from enum import StrEnum

from pydantic import Field

from lunisol.terminal.saved_files import SavedFile


class Tile(StrEnum):
    """What the player makes of a letter, in the order that pressing it goes through."""

    PLAIN = "plain"
    RULED_OUT = "ruled_out"
    IN_WORD = "in_word"
    OTHER = "other"


class Worksheet(SavedFile):
    """`draft` is the guess being typed for the turn `draft_turn`."""

    file_name = "worksheet.json"
    notes: str = ""
    scratch: str = ""
    tiles: dict[str, Tile] = Field(default_factory=dict)
    draft: str = ""
    draft_turn: int = 0

    @property
    def is_blank(self) -> bool:
        return not (self.notes or self.scratch or self.tiles or self.draft)

    def cycle(self, letter: str) -> None:
        order = list(Tile)
        following = order[(order.index(self.tiles.pop(letter, Tile.PLAIN)) + 1) % len(order)]
        if following is not Tile.PLAIN:
            self.tiles[letter] = following


class Preferences(SavedFile):
    file_name = "preferences.json"
    fade_ruled_out: bool = False


def shuffle(text: str, dice: random.Random | None = None) -> str:
    """Permute the lower-case letters, dashes and dots. Everything else stays where it is."""
    characters = _with_their_accents(text)
    places = [at for at, it in enumerate(characters) if it[0].islower() or it in ("-", ".")]
    moved = (dice or random.Random()).sample([characters[at] for at in places], len(places))
    for at, character in zip(places, moved, strict=True):
        characters[at] = character
    return "".join(characters)


def _with_their_accents(text: str) -> list[str]:
    characters: list[str] = []
    for character in text:
        if characters and unicodedata.combining(character):
            characters[-1] += character
        else:
            characters.append(character)
    return characters
