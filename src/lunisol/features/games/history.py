"""What a player has played."""

import datetime as dt
import math

from sqlalchemy import ColumnElement

from lunisol.app.calendar import FIRST_DATE
from lunisol.app.work import Work
from lunisol.features.daily import DAILY, Puzzle
from lunisol.features.games.playing import league_of, present
from lunisol.features.games.types import (
    GamePage,
    GamesQuery,
    GameSummary,
    GameView,
    OpenDate,
    PuzzleStatus,
    Today,
)
from lunisol.features.play import GameRecord, contest_of, games, games_in, load_game, newest_first
from lunisol.features.players import Player, PlayerRows, Section
from lunisol.library.vocabulary import find_language
from lunisol.rules.variant import Mode
from lunisol.rules.view import Status
from lunisol.variants import VARIANTS, find_variant

EXPORTED_AT_A_TIME = 25


def today(work: Work, player: Player, language: str, timezone: str | None = None) -> Today:
    day = work.calendar.today(work.now, timezone)
    code = find_language(language).code
    daily = [name for name, variant in VARIANTS.items() if Mode.DAILY in variant.modes]
    records = games_in(work.db, player.id, [Puzzle(DAILY, it, code, day).key for it in daily])
    begun = {record.variant: Status(record.status) for record in records if record.turn}
    return Today(
        date=day,
        seconds_left=math.ceil(work.calendar.time_left_today(work.now, timezone).total_seconds()),
        first_date=FIRST_DATE,
        puzzles=[PuzzleStatus(name, begun.get(name)) for name in daily],
        still_open=_open_before(work, day),
    )


def _open_before(work: Work, today: dt.date) -> list[OpenDate]:
    first, _ = work.calendar.open_dates(work.now)
    dates = (first + dt.timedelta(days=later) for later in range((today - first).days))
    closing = {it: work.calendar.closes_at(it) for it in dates}
    return [
        OpenDate(day, end, math.ceil((end - work.now).total_seconds()))
        for day, end in closing.items()
    ]


def list_games(work: Work, player: Player, asked: GamesQuery) -> GamePage:
    """Without those of assignments and rooms, whose modes a client of release 1.0.0 can't read."""
    variant = asked.variant and find_variant(asked.variant).name
    language = asked.language and find_language(asked.language).code
    wanted = [
        games.c.mode.not_in([Mode.ASSIGNMENT.value, Mode.ROOM.value]),
        variant and games.c.variant == variant,
        language and games.c.language == language,
        asked.since and games.c.date >= asked.since,
        asked.until and games.c.date <= asked.until,
        asked.unfinished and (games.c.status == Status.PLAYING.value) & (games.c.turn > 0),
    ]
    only = [it for it in wanted if isinstance(it, ColumnElement)]
    records = newest_first(work.db, player.id, *only, limit=asked.limit + 1, before_id=asked.cursor)
    page = [_summary(work, record) for record in records[: asked.limit]]
    return GamePage(page, next=page[-1].id if len(records) > asked.limit else None)


def _summary(work: Work, record: GameRecord) -> GameSummary:
    return GameSummary(
        id=record.id,
        variant=record.variant,
        language=record.language,
        mode=Mode(record.mode),
        date=record.date,
        league=league_of(contest_of(work, record.contest)),
        status=Status(record.status),
        turn=record.turn,
        score=record.score,
    )


def _export(work: Work, player: Player, last: GameView | None = None) -> list[GameView]:
    """As views, which have no place for a live secret."""
    records = newest_first(
        work.db, player.id, limit=EXPORTED_AT_A_TIME, before_id=last.id if last else None
    )
    return [present(work, load_game(work, record)) for record in records]


PLAYER_ROWS = PlayerRows(
    tables=(),  # They are `play`'s, which says the rest.
    merge=None,
    delete=None,
    export=Section("games", GameView, _export, more=_export),
    belongings=None,
)
