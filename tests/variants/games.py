from lunisol.library.sharing import share_writer
from lunisol.rules.game import Game
from lunisol.rules.lexicon import Lexicon
from lunisol.rules.moves import Move, MoveKind
from lunisol.rules.pool import Pool
from lunisol.rules.share import ShareStyle
from lunisol.rules.view import Difficulty
from lunisol.variants import VARIANTS
from lunisol.words.language import load_language

ANY_WORD = Lexicon("abcdefghijklmnopqrstuvwxyz", lambda word: True)


def as_move(token):
    return Move(MoveKind(token[1:])) if token.startswith("!") else Move(MoveKind.GUESS, token)


def play(variant, secrets, moves="", others="", difficulty="normal", lexicon=ANY_WORD):
    """Moves are words, or !reveal, !hint and !resign. `others` fills the pool."""
    dealt = tuple(secrets.split())
    game = Game(VARIANTS[variant], dealt, Pool([*dealt, *others.split()]), Difficulty(difficulty))
    for token in moves.split():
        game = game.play(as_move(token), lexicon)
    return game


def shared(game, style="emoji", day=None):
    return game.share(share_writer(ShareStyle(style), load_language("en"), day)).split("\n")


def words_left(game):
    return [row.words_left for row in game.view.boards[0].rows]
