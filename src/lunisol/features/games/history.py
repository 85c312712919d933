"""What a player has played."""

import datetime as dt
import math

from lunisol.app.calendar import FIRST_DATE
from lunisol.app.service import Work
from lunisol.features.daily.queries.deals import Puzzle
from lunisol.features.games.types import GamePage, GameSummary, PuzzleStatus, Today
from lunisol.features.play.queries import games
from lunisol.features.play.queries.games import GameRecord
from lunisol.features.players.tokens import Player
from lunisol.library.vocabulary import find_language
from lunisol.rules.variant import Mode
from lunisol.rules.view import Status
from lunisol.variants import VARIANTS, find_variant


def today(work: Work, player: Player, language: str, timezone: str | None = None) -> Today:
    day = work.calendar.today(work.now, timezone)
    code = find_language(language).code
    daily = [name for name, variant in VARIANTS.items() if Mode.DAILY in variant.modes]
    records = games.of_puzzles(work.db, player.id, [Puzzle("", it, code, day).key for it in daily])
    begun = {record.variant: Status(record.status) for record in records if record.turn}
    return Today(
        date=day,
        seconds_left=math.ceil(work.calendar.time_left_today(work.now, timezone).total_seconds()),
        first_date=FIRST_DATE,
        puzzles=[PuzzleStatus(name, begun.get(name)) for name in daily],
    )


def list_games(
    work: Work,
    player: Player,
    *,
    limit: int = 20,
    cursor: str | None = None,
    variant: str | None = None,
    language: str | None = None,
    since: dt.date | None = None,
    until: dt.date | None = None,
) -> GamePage:
    records = games.newest_first(
        work.db,
        player.id,
        limit=limit + 1,
        before_id=cursor,
        variant=variant and find_variant(variant).name,
        language=language and find_language(language).code,
        since=since,
        until=until,
    )
    page = [_summary(record) for record in records[:limit]]
    return GamePage(page, next=page[-1].id if len(records) > limit else None)


def _summary(record: GameRecord) -> GameSummary:
    return GameSummary(
        id=record.id,
        variant=record.variant,
        language=record.language,
        mode=Mode(record.mode),
        date=record.date,
        league=record.league or None,
        status=Status(record.status),
        turn=record.turn,
        score=record.score,
    )
