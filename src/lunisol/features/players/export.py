"""All that the server keeps about a player, as views, which have no place for a live secret."""

import datetime as dt
from dataclasses import dataclass

from lunisol.app.service import Work
from lunisol.features.challenges.setting import describe_challenge
from lunisol.features.games.types import ChallengeInfo, GameView
from lunisol.features.leaderboards.upkeep import ExportedLeague, export_leagues
from lunisol.features.play.queries import games
from lunisol.features.play.replay import present, replay
from lunisol.features.players.devices import list_devices
from lunisol.features.players.profile import own_account, view_profile
from lunisol.features.players.queries import accounts
from lunisol.features.players.tokens import Player
from lunisol.features.players.types import Device, Profile
from lunisol.features.stats import queries as stats
from lunisol.features.stats.summary import statistics
from lunisol.features.stats.types import Stats

FORMAT = 1
GAMES_AT_A_TIME = 100


@dataclass(frozen=True)
class Overview:
    """Challenges come without their words, which others may still be guessing."""

    format: int
    exported_at: dt.datetime
    joined_at: dt.datetime
    profile: Profile
    devices: list[Device]
    statistics: list[Stats]
    leagues: list[ExportedLeague]
    challenges: list[ChallengeInfo]


@dataclass(frozen=True)
class Export(Overview):
    """The games are newest first."""

    games: list[GameView]


def overview(work: Work, player: Player) -> Overview:
    played = stats.series_played(work.db, player.id)
    challenges = accounts.challenges_set(work.db, player.id)
    return Overview(
        format=FORMAT,
        exported_at=work.now.replace(microsecond=0),
        joined_at=own_account(work, player).created_at,
        profile=view_profile(work, player),
        devices=list_devices(work, player).devices,
        statistics=[statistics(work, player, it.variant, it.language) for it in played],
        leagues=export_leagues(work, player.id),
        challenges=[describe_challenge(work, player, each) for each in challenges],
    )


def games_before(work: Work, player: Player, game_id: str | None) -> list[GameView]:
    """The next few, so that a long history is never in memory all at once."""
    records = games.newest_first(work.db, player.id, limit=GAMES_AT_A_TIME, before_id=game_id)
    return [present(work, record, replay(work, record)) for record in records]
