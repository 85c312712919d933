"""Fitting boards into a screen: the largest tiles for which everything still shows."""

from dataclasses import dataclass
from typing import NamedTuple

from lunisol.terminal.screen.looks import TALL

BOARD_GAP = 3


class TileSize(NamedTuple):
    width: int
    gap: int

    def span(self, letters: int) -> int:
        return letters * (self.width + self.gap) - self.gap


_TALL_TILE = TileSize(5, 1)
_FLAT_TILES = (TileSize(3, 1), TileSize(3, 0), TileSize(2, 0), TileSize(1, 0))


@dataclass(frozen=True)
class Content:
    """What must be shown. `margin` is the width, on each board, of all that is not tiles."""

    boards: int
    rows: int
    letters: int
    margin: int
    may_be_tall: bool

    def board_width(self, tile: TileSize) -> int:
        return self.margin + tile.span(self.letters)

    def boards_across(self, tile: TileSize, width: int) -> int:
        return (width + BOARD_GAP) // (self.board_width(tile) + BOARD_GAP)


class Arrangement(NamedTuple):
    """`pitch` is the lines per row. Boards beyond `across` go on further pages."""

    tile: TileSize
    pitch: int
    across: int


def arrange(content: Content, width: int, height: int) -> Arrangement:
    def fits(tile: TileSize) -> bool:
        return content.boards_across(tile, width) >= content.boards

    if content.may_be_tall and fits(_TALL_TILE) and content.rows * TALL <= height:
        return Arrangement(_TALL_TILE, TALL, content.boards)
    pitch = 2 if content.rows * 2 - 1 <= height else 1
    tile = next(filter(fits, _FLAT_TILES), _FLAT_TILES[-1])
    across = content.boards
    while across > max(1, content.boards_across(tile, width)):
        across = (across + 1) // 2
    return Arrangement(tile, pitch, across)
