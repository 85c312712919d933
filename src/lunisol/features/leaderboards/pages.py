"""The server's leaderboards."""

import datetime as dt
import re
from dataclasses import dataclass

from pydantic import Field

from lunisol.app.inputs import Input, IsoDate
from lunisol.app.ranking import ranks
from lunisol.app.work import Work
from lunisol.features.daily import Period, PeriodDates, date_or_today, dates_of
from lunisol.features.leaderboards import queries
from lunisol.features.leaderboards.queries import PlayerTotal
from lunisol.features.leaderboards.totals import leaderboard_key
from lunisol.features.players import Player
from lunisol.library.vocabulary import find_language
from lunisol.rules.choices import choose
from lunisol.rules.refusal import RefusedError, invalid
from lunisol.rules.variant import Mode
from lunisol.variants import find_variant

_CURSOR = re.compile(r"([0-9]{1,9})\.(\w{1,64})")
_BELOW_ANY_SCORE = -1


class LeaderboardQuery(Input):
    variant: str = "classic"
    language: str = "en"
    period: Period = Period.DAY
    date: IsoDate | None = Field(None, description="Any date in the period; today by default.")
    timezone: str | None = None
    cursor: str | None = Field(None, description="The `next` of the page before.")
    limit: int = Field(50, ge=1, le=100)


@dataclass(frozen=True)
class Standing:
    rank: int
    name: str
    score: int
    played: int
    won: int
    you: bool


@dataclass(frozen=True)
class Leaderboard(PeriodDates):
    """`you` is the viewer's standing, whatever page it is on."""

    players: int
    entries: list[Standing]
    you: Standing | None
    next: str | None


def leaderboard(work: Work, viewer: Player | None, asked: LeaderboardQuery) -> Leaderboard:
    if viewer is None and work.settings.invite_only:
        raise RefusedError("unauthorized", "Only this server's players may see its leaderboards.")
    day = date_or_today(work, asked.date, asked.timezone)
    key = _key(asked, day)
    totals = queries.page(work.db, key, _position(asked.cursor), asked.limit + 1)
    page = totals[: asked.limit]
    own = queries.total_of(work.db, key, viewer.id) if viewer else None
    top = page[0].score if page else 0
    players, above_own, above_top, down_to_top = queries.players_above(
        work.db, key, [_BELOW_ANY_SCORE, own.score if own else 0, top, top - 1]
    )
    # The page may begin in the middle of a tie, so its first score is ranked apart.
    lower = [total.score for total in page if total.score < top]
    places = [above_top + 1] * (len(page) - len(lower)) + [down_to_top + it for it in ranks(lower)]
    return Leaderboard(
        **vars(dates_of(work, asked.period, day)),
        players=players,
        entries=[_standing(rank, total, viewer) for rank, total in zip(places, page, strict=True)],
        you=_standing(above_own + 1, own, viewer) if own else None,
        next=f"{page[-1].score}.{page[-1].player_id}" if len(totals) > len(page) else None,
    )


def _key(asked: LeaderboardQuery, day: dt.date) -> str:
    variant = find_variant(asked.variant)
    choose("mode", Mode.DAILY, variant.modes)
    return leaderboard_key(variant.name, find_language(asked.language).code, asked.period, day)


def _position(cursor: str | None) -> tuple[int, str] | None:
    if cursor is None:
        return None
    if match := _CURSOR.fullmatch(cursor):
        return int(match[1]), match[2]
    raise invalid("The cursor must be the `next` of an earlier page.")


def _standing(rank: int, total: PlayerTotal, viewer: Player | None) -> Standing:
    is_viewer = viewer is not None and total.player_id == viewer.id
    return Standing(rank, total.name, total.score, total.played, total.won, is_viewer)
