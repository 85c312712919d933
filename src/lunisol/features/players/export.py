"""All that the server keeps about a player: this overview, then each feature's section."""

import datetime as dt
from dataclasses import dataclass
from typing import Any

from lunisol.app.features import Features
from lunisol.app.work import Work
from lunisol.features.players.player_rows import PlayerRows, Section
from lunisol.features.players.profile import own_account, view_profile
from lunisol.features.players.queries.devices import Player
from lunisol.features.players.types import Profile

FORMAT = 1


@dataclass(frozen=True)
class Overview:
    format: int
    exported_at: dt.datetime
    joined_at: dt.datetime
    profile: Profile


def overview(work: Work, player: Player) -> Overview:
    joined_at = own_account(work, player).created_at
    return Overview(FORMAT, work.now.replace(microsecond=0), joined_at, view_profile(work, player))


def sections(features: Features) -> list[Section[Any]]:
    return [rows.export for rows in features.declared(PlayerRows) if rows.export]
