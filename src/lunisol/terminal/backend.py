"""Where the terminal's games are kept. `Client` is one such place, and `LocalBackend` the other."""

import datetime as dt
from typing import Protocol

from lunisol.features.games import GamePage, GameView, Today
from lunisol.features.play import LanguageInfo, LanguageName, VariantInfo
from lunisol.features.reviews import Review
from lunisol.features.stats import Stats


class Backend(Protocol):
    """One player's games. Each method may block, and says no with `RefusedError`."""

    def variants(self) -> list[VariantInfo]: ...

    def languages(self) -> list[LanguageName]: ...

    def language(self, code: str) -> LanguageInfo: ...

    def today(self, language: str) -> Today: ...

    def new_game(
        self,
        variant: str,
        language: str,
        *,
        mode: str,
        date: dt.date | None = None,
        length: int | None = None,
        boards: int | None = None,
        difficulty: str | None = None,
    ) -> GameView: ...

    def accept_challenge(self, link: str, *, difficulty: str | None = None) -> GameView: ...

    def game(self, game_id: str) -> GameView: ...

    def games(self, variant: str, language: str) -> GamePage: ...

    def move(self, view: GameView, kind: str, word: str | None = None) -> GameView: ...

    def share(self, view: GameView, style: str, language: str) -> str: ...

    def stats(self, variant: str, language: str) -> Stats: ...

    def review(self, view: GameView) -> Review: ...
