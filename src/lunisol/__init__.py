"""Word games with a server-held secret.

The names here are the public library, which plays with no server:

>>> game = new_game("suns", secret="set").guess("dear")
>>> game.view.boards[0].rows[0].exact
1
"""

from lunisol.library.games import Game, new_game
from lunisol.library.scoring import Scorecard, list_words, score_guesser
from lunisol.rules.marking import Mark, mark
from lunisol.rules.refusal import RefusedError
from lunisol.rules.view import Board, Row, Status, View

__all__ = [
    "Board",
    "Game",
    "Mark",
    "RefusedError",
    "Row",
    "Scorecard",
    "Status",
    "View",
    "list_words",
    "mark",
    "new_game",
    "score_guesser",
]
