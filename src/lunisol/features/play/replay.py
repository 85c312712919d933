"""From a stored row to a game, and from a game to what its player may see."""

from typing import Any

from lunisol.app.service import Work
from lunisol.features.challenges.queries import challenges
from lunisol.features.games.types import ChallengeNote, GameEnding, GameView
from lunisol.features.play.queries import games, pools
from lunisol.features.play.queries.games import GameRecord
from lunisol.features.players.tokens import Player
from lunisol.library.sharing import share_writer
from lunisol.rules.game import Game
from lunisol.rules.refusal import RefusedError
from lunisol.rules.share import ShareStyle
from lunisol.rules.variant import Mode
from lunisol.rules.view import Difficulty
from lunisol.variants import VARIANTS
from lunisol.words.language import load_language


def own_record(work: Work, player: Player, game_id: str) -> GameRecord:
    """Someone else's game is as absent as one that never was."""
    record = games.find_own(work.db, player.id, game_id)
    if record is None:
        raise RefusedError("not_found", "You have no game with this id.")
    return record


def replay(work: Work, record: GameRecord) -> Game:
    return Game(
        VARIANTS[record.variant],
        tuple(record.secrets.split()),
        pools.load(work.db, record.pool),
        Difficulty(record.difficulty),
        games.decode_moves(record.moves),
    )


def present(work: Work, record: GameRecord, game: Game, locale: str | None = None) -> GameView:
    challenge = challenges.find(work.db, record.challenge_id) if record.challenge_id else None
    fields: dict[str, Any] = vars(game.view) | {"ending": _ending(record, game, locale)}
    return GameView(
        **fields,
        id=record.id,
        language=record.language,
        mode=Mode(record.mode),
        date=record.date,
        league=record.league or None,
        challenge=ChallengeNote(challenge.id, challenge.clue) if challenge else None,
    )


def _ending(record: GameRecord, game: Game, locale: str | None) -> GameEnding | None:
    if game.view.ending is None:
        return None
    answers = game.view.ending.answers
    language = load_language(record.language)
    return GameEnding(
        answers=answers,
        share=game.share(share_writer(ShareStyle.EMOJI, load_language("en"), record.date, locale)),
        definitions={word: text for word in answers if (text := language.definition(word))},
    )
