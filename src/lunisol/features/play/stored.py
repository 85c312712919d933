"""From a row to a game."""

import json
from typing import NamedTuple

from lunisol.app.work import Work
from lunisol.features.play.contests import Contest, contest_of
from lunisol.features.play.queries import games
from lunisol.features.play.queries.games import GameRecord
from lunisol.features.play.queries.pools import load_pool
from lunisol.features.players import Player
from lunisol.rules.game import Game
from lunisol.rules.refusal import RefusedError
from lunisol.rules.view import Difficulty
from lunisol.variants import VARIANTS


class StoredGame(NamedTuple):
    """It holds the secrets, so only `game.view` may reach a player."""

    record: GameRecord
    contest: Contest
    game: Game


def own_record(work: Work, player: Player, game_id: str) -> GameRecord:
    """Someone else's game is as absent as one that never was."""
    record = games.find_own(work.db, player.id, game_id)
    if record is None:
        raise RefusedError("not_found", "You have no game with this id.")
    return record


def load_game(work: Work, record: GameRecord) -> StoredGame:
    return StoredGame(record, contest_of(work, record.contest), replay(work, record))


def replay(work: Work, record: GameRecord) -> Game:
    return Game(
        VARIANTS[record.variant],
        tuple(record.secrets.split()),
        load_pool(work, record.pool),
        Difficulty(record.difficulty),
        games.decode_moves(record.moves),
        json.loads(record.kept_counts) if record.kept_counts else None,
    )
