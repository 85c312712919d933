"""The server's leaderboards."""

import datetime as dt
import re
from dataclasses import dataclass

from pydantic import Field

from lunisol.app.service import Work
from lunisol.features.daily.periods import Period, Stretch, date_or_today, stretch
from lunisol.features.daily.ranking import ranks
from lunisol.features.daily.results import board_key
from lunisol.features.games.types import Input, IsoDate
from lunisol.features.leaderboards import queries as boards
from lunisol.features.leaderboards.queries import Line
from lunisol.features.players.tokens import Player
from lunisol.library.vocabulary import find_language
from lunisol.rules.choices import choose
from lunisol.rules.refusal import RefusedError, invalid
from lunisol.rules.variant import Mode
from lunisol.variants import find_variant

_CURSOR = re.compile(r"([0-9]{1,9})\.(\w{1,64})")
_BELOW_ANY_SCORE = -1


class BoardQuery(Input):
    variant: str = "classic"
    language: str = "en"
    period: Period = Period.DAY
    date: IsoDate | None = Field(None, description="Any date in the period; today by default.")
    timezone: str | None = None
    cursor: str | None = Field(None, description="The `next` of the page before.")
    limit: int = Field(50, ge=1, le=100)


@dataclass(frozen=True)
class BoardEntry:
    rank: int
    name: str
    score: int
    played: int
    won: int
    you: bool


@dataclass(frozen=True)
class Leaderboard(Stretch):
    """`you` is the viewer's entry, whatever page it is on."""

    players: int
    entries: list[BoardEntry]
    you: BoardEntry | None
    next: str | None


def leaderboard(work: Work, viewer: Player | None, asked: BoardQuery) -> Leaderboard:
    if viewer is None and work.settings.invite_only:
        raise RefusedError("unauthorized", "Only this server's players may see its leaderboards.")
    day = date_or_today(work, asked.date, asked.timezone)
    board = _board(asked, day)
    lines = boards.page(work.db, board, _position(asked.cursor), asked.limit + 1)
    page = lines[: asked.limit]
    own = boards.line_of(work.db, board, viewer.id) if viewer else None
    top = page[0].score if page else 0
    players, above_own, above_top, down_to_top = boards.players_above(
        work.db, board, [_BELOW_ANY_SCORE, own.score if own else 0, top, top - 1]
    )
    # The page may begin in the middle of a tie, so its first score is ranked apart.
    lower = [line.score for line in page if line.score < top]
    places = [above_top + 1] * (len(page) - len(lower)) + [down_to_top + it for it in ranks(lower)]
    return Leaderboard(
        **vars(stretch(work, asked.period, day)),
        players=players,
        entries=[_entry(rank, line, viewer) for rank, line in zip(places, page, strict=True)],
        you=_entry(above_own + 1, own, viewer) if own else None,
        next=f"{page[-1].score}.{page[-1].player_id}" if len(lines) > len(page) else None,
    )


def _board(asked: BoardQuery, day: dt.date) -> str:
    variant = find_variant(asked.variant)
    choose("mode", Mode.DAILY, variant.modes)
    return board_key(variant.name, find_language(asked.language).code, asked.period, day)


def _position(cursor: str | None) -> tuple[int, str] | None:
    if cursor is None:
        return None
    if match := _CURSOR.fullmatch(cursor):
        return int(match[1]), match[2]
    raise invalid("The cursor must be the `next` of an earlier page.")


def _entry(rank: int, line: Line, viewer: Player | None) -> BoardEntry:
    is_viewer = viewer is not None and line.player_id == viewer.id
    return BoardEntry(rank, line.name, line.score, line.played, line.won, is_viewer)
