"""Drawing the boards of any variant, from its view alone."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from rich.text import Text

from lunisol.rules.view import Board, Row, Status, View
from lunisol.terminal.game_text import shows_counts
from lunisol.terminal.screen.arrangement import BOARD_GAP, Content, arrange
from lunisol.terminal.screen.canvas import pressable
from lunisol.terminal.screen.looks import GOLD, SILVER, TALL, Look, Palette
from lunisol.text import Messages

_MOST_ROWS_RULED = 13
_FEWEST_ROWS_RULED = 6

Cells = list[tuple[str, Look]]


@dataclass(frozen=True)
class BoardsState:
    """`tile_looks` has the looks that the player gave to letters, for rows that have no marks."""

    view: View
    draft: str
    chosen_board: int | None
    tile_looks: Mapping[str, Look]
    palette: Palette
    say: Messages


class BoardsDrawing:
    def __init__(self, state: BoardsState, width: int, height: int) -> None:
        self._state, self._view = state, state.view
        self._width = width
        self._playing = self._view.status is Status.PLAYING
        self._several = len(self._view.boards) > 1
        self._counted = shows_counts(self._view)
        self._open_ended = self._view.max_guesses > _MOST_ROWS_RULED
        self._height = max(1, height - self._several)
        self._rows_in_use = self._view.guesses_made + self._playing
        self._content = self._measure()
        self._tile, self._pitch, self._across = arrange(self._content, width, self._height)
        used = self._rows_in_use * self._pitch - (self._pitch == 2)
        self.lines_above = max(0, used - self._height)

    def lines(self, scrolled_back: int = 0) -> list[Text]:
        """The lines that end with the latest row, or so many before it."""
        first = (self._state.chosen_board or 0) // self._across * self._across
        page = range(first, min(first + self._across, len(self._view.boards)))
        columns = [list(self._board(self._view.boards[at])) for at in page]
        body = [self._side_by_side(parts) for parts in zip(*columns, strict=True)]
        top = max(0, self.lines_above - scrolled_back)
        shown = body[top : top + self._height]
        if top:
            shown[0] = self._side_by_side([Text("↑ ⋯", "dim")])
        if top < self.lines_above:
            shown[-1] = self._side_by_side([Text("↓ ⋯", "dim")])
        heading = [self._heading(page)] if self._several else []
        spare = self._height - len(shown)
        above = min(spare, 1) if self._view.any_length else spare // 2
        return [Text()] * above + heading + shown

    def _measure(self) -> Content:
        view = self._view
        rows = [row for board in view.boards for row in board.rows]
        lengths = [view.boards[0].length, len(self._state.draft), *(len(it.word) for it in rows)]
        ruled = view.max_guesses
        if self._open_ended:
            ruled = max(self._rows_in_use, 1 if view.any_length else _FEWEST_ROWS_RULED)
        self._tail_width = max((len(self._tail(row)) for row in rows), default=0)
        margin = len(self._gutter(0, None)) + self._tail_width
        return Content(len(view.boards), ruled, max(lengths), margin, not view.any_length)

    def _side_by_side(self, parts: Sequence[Text]) -> Text:
        board_width = self._content.board_width(self._tile)
        spare = self._width + BOARD_GAP - self._across * (board_width + BOARD_GAP)
        # The tiles stay centred, and so stay put when the words left appear beside them.
        centred = (spare + self._tail_width - len(self._gutter(0, None))) // 2
        line = Text(" " * (0 if self._view.any_length else max(0, min(spare, centred))))
        for at, part in enumerate(parts):
            padding = " " * (board_width - part.cell_len)
            line.append_text(Text.assemble(" " * BOARD_GAP if at else "", part, padding))
        return line

    def _heading(self, page: range) -> Text:
        heading = self._side_by_side([self._label(at) for at in page])
        if page.start > 0:
            back = pressable(Text("◂ "), f"choose_board({page.start - 1})")
            heading = back + (heading[2:] if heading.plain.startswith("  ") else heading)
        if page.stop < len(self._view.boards):
            heading.pad_right(self._width - 2 - heading.cell_len)
            heading += pressable(Text(" ▸"), f"choose_board({page.stop})")
        return heading

    def _label(self, at: int) -> Text:
        board, ending = self._view.boards[at], self._view.ending
        name = f"{at + 1} ✓" if board.solved else str(at + 1)
        if ending and not board.solved:
            name = ending.answers[at].upper()
        style = "bold reverse" if at == self._state.chosen_board else "bold"
        label = Text(name.center(self._content.board_width(self._tile)), style)
        return pressable(label, f"choose_board({at})")

    def _board(self, board: Board) -> Iterator[Text]:
        for at in range(self._content.rows):
            row = board.rows[at] if at < len(board.rows) else None
            cells = self._marked(row) if row else self._unmarked(board, at)
            gutter = self._gutter(at + 1, row)
            tail = Text(self._tail(row) if row else "", "dim")
            if self._pitch == TALL:
                above, middle, below = self._tall(cells)
                indent = " " * len(gutter)
                yield from (Text(indent) + above, gutter + middle + tail, Text(indent) + below)
                continue
            if self._pitch == 2 and at:
                yield Text()
            yield gutter + self._flat(cells) + tail

    def _marked(self, row: Row) -> Cells:
        if row.marks is None:
            return [(letter, self._state.tile_looks.get(letter, Look.PLAIN)) for letter in row.word]
        return [(letter, Look(mark)) for letter, mark in zip(row.word, row.marks, strict=False)]

    def _unmarked(self, board: Board, at: int) -> Cells:
        if board.solved and (self._several or self._view.any_length):
            return []
        if not (self._playing and at == len(board.rows)):
            return [("", Look.EMPTY)] * board.length
        typed = [(letter, Look.TYPED) for letter in self._state.draft]
        return typed + [("", Look.AWAITED)] * (board.length - len(typed))

    def _flat(self, cells: Cells) -> Text:
        tiles = (self._state.palette.cell(*cell, self._tile.width) for cell in cells)
        return self._spaced(tiles)

    def _tall(self, cells: Cells) -> list[Text]:
        tiles = [self._state.palette.tall_tile(*cell, self._tile.width) for cell in cells]
        return [self._spaced(tile[line] for tile in tiles) for line in range(TALL)]

    def _spaced(self, tiles: Iterable[Text]) -> Text:
        line = Text(" " * self._tile.gap).join(tiles)
        line.pad_right(self._tile.span(self._content.letters) - line.cell_len)
        return line

    def _gutter(self, number: int, row: Row | None) -> Text:
        gutter = Text()
        if self._open_ended:
            gutter.append(f"{number:>2} ", "dim")
        if self._counted and row:
            gutter.append(f"{row.exact:>2}☀", f"bold {GOLD}" if row.exact else "dim")
            gutter.append(f"{row.near:>3}☾  ", f"bold {SILVER}" if row.near else "dim")
        elif self._counted:
            gutter.append(" " * 9)
        return gutter

    def _tail(self, row: Row) -> str:
        won = self._view.ending and row.word in self._view.ending.answers
        if row.words_left is None or self._several or won:
            return ""
        return f"  {self._state.say('left', count=row.words_left)}"
