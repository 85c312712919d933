"""Moving in a game. The move is judged while reading, and the writer only stores it."""

from datetime import datetime
from typing import NamedTuple

from lunisol.app.work import Change, StaleError, Work
from lunisol.features.play.contests import Contest
from lunisol.features.play.guesses import read_guess
from lunisol.features.play.queries import games
from lunisol.features.play.queries.games import GameRecord
from lunisol.features.play.stored import StoredGame, load_game, own_record
from lunisol.features.play.types import NewMove
from lunisol.features.players import Player
from lunisol.rules.game import Game
from lunisol.rules.moves import Move, MoveKind
from lunisol.rules.refusal import RefusedError
from lunisol.rules.view import Status


class GameBegun(NamedTuple):
    """A player made their first move, and the game goes on."""

    record: GameRecord
    contest: Contest


class GameEnded(NamedTuple):
    """A game was won or lost: by a move, perhaps its first, or at its deadline."""

    record: GameRecord
    contest: Contest


def make_move(work: Work, player: Player, game_id: str, asked: NewMove) -> Change[StoredGame]:
    """Sending a move again gives the game as it is."""
    record, contest, game = stored = load_game(work, own_record(work, player, game_id))
    word, lexicon = read_guess(work, stored, asked.word or "")
    move = Move(asked.kind, word if asked.kind is MoveKind.GUESS else "")

    if 0 <= asked.turn < record.turn and game.moves[asked.turn] == move:
        return end_if_overdue(work, stored)
    if record.is_overdue(work.now):
        raise RefusedError("game_over", "Time is up.")
    contest.check_move(work, record)
    if asked.turn != record.turn and record.status == Status.PLAYING:
        raise RefusedError("stale_turn", f"The game is at turn {record.turn}.", turn=record.turn)
    return advance(stored, game.play(move, lexicon), work.now)


def end_if_overdue(work: Work, stored: StoredGame) -> Change[StoredGame]:
    """At its deadline a game is given up, as by its player, so a replay needs no clock.

    That is stored before anyone sees the answer, which a clock stepping back could else let
    them play.
    """
    if stored.record.deadline and stored.record.is_overdue(work.now):
        return advance(stored, stored.game.resign(), stored.record.deadline)
    return Change(stored)


def advance(stored: StoredGame, game: Game, now: datetime) -> Change[StoredGame]:
    before = stored.record
    after = before._replace(**games.state_of(game, now))

    def store(work: Work) -> None:
        stored.contest.before_storing(work, before)
        if not games.update(work.db, before, after):
            raise StaleError
        if after.ended_at:
            work.emit(GameEnded(after, stored.contest))
        elif after.turn == 1:
            work.emit(GameBegun(after, stored.contest))

    return Change(StoredGame(after, stored.contest, game), [store])
