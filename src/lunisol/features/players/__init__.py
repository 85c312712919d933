"""Who is playing: guests, accounts and their devices."""

from lunisol.app.features import Feature
from lunisol.features.players.administration import (
    find_account,
    list_players,
    rename,
    reset_password,
)
from lunisol.features.players.devices import PLAYER_ROWS
from lunisol.features.players.invites import (
    OtherInvites,
    create_invite,
    list_invites,
    revoke_invite,
)
from lunisol.features.players.own_cookie import cookie_name
from lunisol.features.players.player_rows import BeforeMerge, GameCount, PlayerRows, Section
from lunisol.features.players.profile import ListingChanged
from lunisol.features.players.purge import PURGE
from lunisol.features.players.queries.accounts import LISTED, lock_player
from lunisol.features.players.queries.devices import Player
from lunisol.features.players.removal import remove_player
from lunisol.features.players.tables import players
from lunisol.features.players.tokens import (
    authenticate,
    create_guest,
    find_player,
    note_visit,
    player_gone,
)

FEATURE = Feature(__name__, PLAYER_ROWS, PURGE)
