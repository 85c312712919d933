"""One game being played: what the full-screen and the plain terminal have in common."""

from __future__ import annotations

from dataclasses import dataclass

from rich.console import RenderableType

from lunisol.client import UnreachableError
from lunisol.features.stats.types import Stats
from lunisol.rules.moves import MoveKind
from lunisol.rules.refusal import RefusedError
from lunisol.terminal.backend import Backend
from lunisol.terminal.review_text import render_review
from lunisol.terminal.shelf import Shelf, ShelfError
from lunisol.terminal.wishes import Wish, find_game, variant_named
from lunisol.terminal.worksheet import Worksheet
from lunisol.text import Messages

FAILURES = (RefusedError, UnreachableError, ShelfError)
"""What can go wrong through no fault of the program. Each has a sentence for the player."""

_MOVED_ELSEWHERE = ("stale_turn", "game_over")


@dataclass(frozen=True)
class Seat:
    """Where a player's games and files are, and the language in which they are spoken to."""

    backend: Backend
    shelf: Shelf
    say: Messages


class Session:
    """Opens the game wished for. `notice` says how it differs from the wish, if it does."""

    def __init__(self, seat: Seat, wish: Wish) -> None:
        self.seat = seat
        self.view = find_game(seat.backend, wish)
        self.variant = variant_named(seat.backend, self.view.variant)
        self.language = seat.backend.language(self.view.language)
        too_late = wish.difficulty in set(self.variant.difficulties) - {self.view.difficulty}
        self.notice = seat.say("difficulty_is_fixed") if too_late else ""
        self._shelf = seat.shelf.for_game(self.view.id)
        self.sheet = self._shelf.read(Worksheet) or Worksheet()
        self._saved = self.sheet.model_copy(deep=True)

    @property
    def draft(self) -> str:
        """The guess being typed. Once its turn is made, here or elsewhere, it is gone."""
        return self.sheet.draft if self.sheet.draft_turn == self.view.turn else ""

    @draft.setter
    def draft(self, letters: str) -> None:
        self.sheet.draft, self.sheet.draft_turn = letters, self.view.turn

    def move(self, kind: MoveKind, word: str | None = None) -> None:
        """If another device has moved meanwhile, catch up with it and pass the refusal on."""
        kept = "" if kind in (MoveKind.GUESS, MoveKind.RESIGN) else self.draft
        try:
            self.view = self.seat.backend.move(self.view, kind, word)
        except RefusedError as refusal:
            if refusal.code in _MOVED_ELSEWHERE:
                self.view = self.seat.backend.game(self.view.id)
            raise
        self.draft = kept

    def share(self, style: str) -> str:
        return self.seat.backend.share(self.view, style, self.seat.say.language)

    def stats(self) -> Stats:
        return self.seat.backend.stats(self.view.variant, self.view.language)

    def review(self) -> RenderableType:
        return render_review(self.seat.backend.review(self.view), self.seat.say.language)

    def save(self) -> None:
        """Writes only what changed here, since the game may be open in another terminal too."""
        changes = {name: it for name, it in self.sheet if it != getattr(self._saved, name)}
        if not changes:
            return
        merged = (self._shelf.read(Worksheet) or self.sheet).model_copy(update=changes)
        if merged.is_blank:
            self._shelf.remove(Worksheet)
        else:
            self._shelf.write(merged)
        self._saved = self.sheet.model_copy(deep=True)
