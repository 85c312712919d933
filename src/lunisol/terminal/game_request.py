"""From what a player asks for to a game: today's, an unfinished one, or a new one."""

import datetime as dt
import re
from dataclasses import dataclass

from lunisol.features.games import GameView
from lunisol.features.play import VariantInfo
from lunisol.rules.refusal import invalid
from lunisol.rules.variant import Mode
from lunisol.rules.view import Difficulty, Status
from lunisol.terminal.backend import Backend


@dataclass(frozen=True)
class GameRequest:
    """A practice game left unfinished is resumed, unless the request is for a `fresh` one."""

    variant: str = "classic"
    language: str = "en"
    practice: bool = False
    fresh: bool = False
    date: dt.date | None = None
    challenge: str | None = None
    length: int | None = None
    boards: int | None = None
    difficulty: Difficulty | None = None

    def __post_init__(self) -> None:
        if sum(map(bool, (self.is_practice, self.date, self.challenge))) > 1:
            raise invalid(
                "Choose one of a date, a challenge and practice. "
                "Only practice takes a length or a number of boards."
            )

    @property
    def is_practice(self) -> bool:
        return self.practice or self.fresh or (self.length, self.boards) != (None, None)


def another_like(view: GameView) -> GameRequest:
    """A new practice game with the same settings."""
    return GameRequest(
        view.variant,
        view.language,
        fresh=True,
        length=None if view.any_length else view.boards[0].length,
        boards=len(view.boards),
        difficulty=view.difficulty,
    )


def read_date(text: str) -> dt.date:
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text.strip()):
            return dt.date.fromisoformat(text.strip())
    except ValueError:
        pass
    raise invalid(f"{text[:40]!r} is not a date. Write one as YYYY-MM-DD.")


def variant_named(backend: Backend, name: str) -> VariantInfo:
    variants = {variant.name: variant for variant in backend.variants()}
    if name not in variants:
        raise invalid(f"There is no variant {name[:40]!r}. Choose from {', '.join(variants)}.")
    return variants[name]


def find_game(backend: Backend, request: GameRequest) -> GameView:
    if request.challenge:
        return _challenge(backend, request.challenge, request.difficulty)
    mode = _mode(request, variant_named(backend, request.variant))
    if (
        mode is Mode.PRACTICE
        and not request.fresh
        and (unfinished := _unfinished(backend, request))
    ):
        return unfinished
    return backend.new_game(
        request.variant,
        request.language,
        mode=mode,
        date=request.date,
        length=request.length,
        boards=request.boards,
        difficulty=request.difficulty,
    )


def _challenge(backend: Backend, link: str, difficulty: Difficulty | None) -> GameView:
    """A link does not show its variant, so a difficulty is asked for only if it is on offer."""
    view = backend.accept_challenge(link)
    if difficulty in variant_named(backend, view.variant).difficulties:
        return backend.accept_challenge(link, difficulty=difficulty)
    return view


def _mode(request: GameRequest, variant: VariantInfo) -> Mode:
    if request.date:
        return Mode.ARCHIVE
    return Mode.PRACTICE if request.is_practice or Mode.DAILY not in variant.modes else Mode.DAILY


def _unfinished(backend: Backend, request: GameRequest) -> GameView | None:
    """The latest practice game, if it is still being played and is of the kind asked for."""
    games = backend.games(request.variant, request.language).games
    latest = next((it for it in games if it.mode is Mode.PRACTICE and not it.league), None)
    if latest is None or latest.status is not Status.PLAYING:
        return None
    view = backend.game(latest.id)
    fits = (
        request.length in (None, view.boards[0].length)
        and request.boards in (None, len(view.boards))
        and request.difficulty in (None, view.difficulty)
    )
    return view if fits else None
