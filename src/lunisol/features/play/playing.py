"""Looking at a game and moving in it."""

from lunisol.app.service import Work
from lunisol.features.daily.results import record_result
from lunisol.features.games.types import GameView, NewMove
from lunisol.features.lists.word_sources import valid_guesses
from lunisol.features.play.queries import games
from lunisol.features.play.replay import own_record, present, replay
from lunisol.features.players.tokens import Player
from lunisol.library.sharing import share_writer
from lunisol.library.vocabulary import find_language
from lunisol.rules.moves import Move, MoveKind
from lunisol.rules.refusal import RefusedError
from lunisol.rules.share import ShareStyle
from lunisol.rules.view import Status
from lunisol.words.language import load_language


def view_game(work: Work, player: Player, game_id: str, locale: str | None = None) -> GameView:
    record = own_record(work, player, game_id)
    return present(work, record, replay(work, record), locale)


def make_move(
    work: Work, player: Player, game_id: str, asked: NewMove, locale: str | None = None
) -> GameView:
    """Sending a move again returns the current view and changes nothing."""
    record = own_record(work, player, game_id)
    game = replay(work, record)
    language = load_language(record.language)
    word = language.normalise(asked.word or "") if asked.kind is MoveKind.GUESS else ""
    move = Move(asked.kind, word)

    if 0 <= asked.turn < record.turn and game.moves[asked.turn] == move:
        return present(work, record, game, locale)
    if asked.turn != record.turn and game.view.status is Status.PLAYING:
        raise RefusedError("stale_turn", f"The game is at turn {record.turn}.", turn=record.turn)

    game = game.play(move, valid_guesses(work, language, record.league))
    if not games.advance(work.db, record, game, work.now):
        return make_move(work, player, game_id, asked, locale)  # Another node moved first.
    record_result(work, record, game.view)
    return present(work, record, game, locale)


def share_game(
    work: Work,
    player: Player,
    game_id: str,
    style: ShareStyle,
    interface_language: str = "en",
    locale: str | None = None,
) -> str:
    record = own_record(work, player, game_id)
    writer = share_writer(style, find_language(interface_language), record.date, locale)
    return replay(work, record).share(writer)
