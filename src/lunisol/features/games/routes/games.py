"""Playing."""

from dataclasses import dataclass

from fastapi import APIRouter, Request, Response

from lunisol.features.games.types import GameView, NewGame, NewMove
from lunisol.features.play import playing, starting
from lunisol.features.players.routes.callers import NEEDS_TOKEN, Caller, caller_of
from lunisol.rules.share import ShareStyle

router = APIRouter(tags=["games"])


@dataclass(frozen=True)
class Share:
    text: str


@router.post("/games/{game_id}/moves", openapi_extra=NEEDS_TOKEN)
async def make_move(request: Request, response: Response, game_id: str, move: NewMove) -> GameView:
    """The move is on disk before the answer. Sending it again changes nothing."""
    caller = caller_of(request, response)
    caller.spend(caller.site.throttles.moves)
    return await caller.write(playing.make_move, game_id, move, caller.locale)


@router.post("/games", openapi_extra=NEEDS_TOKEN)
async def start_game(request: Request, response: Response, game: NewGame) -> GameView:
    """Start a game, or return to the daily, archive or challenge game already begun."""
    caller = caller_of(request, response)
    caller.spend(caller.site.throttles.games)
    return await caller.write(starting.start_game, game, caller.locale)


@router.get("/games/{game_id}")
async def view_game(caller: Caller, game_id: str) -> GameView:
    return await caller.read(playing.view_game, game_id, caller.locale)


@router.get("/games/{game_id}/share")
async def share_game(
    caller: Caller, game_id: str, style: ShareStyle = ShareStyle.EMOJI, lang: str = "en"
) -> Share:
    """A finished game's share text, worded in `lang`. The date follows Accept-Language."""
    return Share(await caller.read(playing.share_game, game_id, style, lang, caller.locale))
