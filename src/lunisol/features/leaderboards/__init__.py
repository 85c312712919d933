"""The server's leaderboards."""

from lunisol.app.features import Feature
from lunisol.app.work import Listener
from lunisol.features.daily import ResultSaved
from lunisol.features.leaderboards.totals import PLAYER_ROWS, add_result, follow_listing
from lunisol.features.players import ListingChanged

FEATURE = Feature(
    __name__,
    Listener(ResultSaved, add_result),
    Listener(ListingChanged, follow_listing),
    PLAYER_ROWS,
)
