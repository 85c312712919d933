"""Games as the API shows them. One request and one view serve every kind of contest."""

from lunisol.app.features import Feature
from lunisol.features.games.history import PLAYER_ROWS, list_games, today
from lunisol.features.games.playing import make_move, share_game, start_game, view_game
from lunisol.features.games.types import GamePage, GamesQuery, GameView, NewGame, Today

FEATURE = Feature(__name__, PLAYER_ROWS)
