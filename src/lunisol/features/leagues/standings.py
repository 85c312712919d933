"""A league's standings and past winners. They hold scores only, so they spoil nothing."""

import datetime as dt
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from lunisol.app.inputs import Input, IsoDate
from lunisol.app.ranking import ranks
from lunisol.app.work import Work
from lunisol.features.daily import Period, PeriodDates, date_or_today, dates_of, is_settled
from lunisol.features.leagues.access import as_member
from lunisol.features.leagues.queries import members, standings
from lunisol.features.leagues.queries.standings import MemberTotal, Scope
from lunisol.features.players import Player
from lunisol.library.vocabulary import find_language
from lunisol.variants import find_variant

_PERIODS_A_PAGE = 12
_DAY = dt.timedelta(days=1)


class StandingsQuery(Input):
    period: Period = Period.WEEK
    date: IsoDate | None = Field(None, description="Any date in the period; today by default.")
    variant: str | None = None
    language: str | None = None
    timezone: str | None = None


class WinnersQuery(Input):
    period: Literal["day", "week", "month"] = "week"
    date: IsoDate | None = Field(None, description="Look back from here, as `next` says.")


@dataclass(frozen=True)
class LeagueStanding:
    """`unfinished` games are among those `played`. A guest has no name."""

    rank: int
    id: str
    name: str | None
    score: int
    played: int
    won: int
    unfinished: int
    you: bool


@dataclass(frozen=True)
class Standings(PeriodDates):
    entries: list[LeagueStanding]


@dataclass(frozen=True)
class WonPeriod:
    """Several players share a title when they tie."""

    first_date: dt.date
    last_date: dt.date
    winners: list[LeagueStanding]


@dataclass(frozen=True)
class Winners:
    """Settled periods that somebody won, newest first."""

    titles: list[WonPeriod]
    next: dt.date | None


def league_standings(
    work: Work, player: Player, league_id: str, asked: StandingsQuery
) -> Standings:
    """Members who have not played yet come last."""
    scope = scope_of(work, player, league_id, asked)
    totals = {total.id: total for total in standings.totals(work.db, scope)}
    if not is_settled(work, scope.last):
        totals = {it.id: MemberTotal(*it) for it in members.present(work.db, league_id)} | totals
    dates = dates_of(work, asked.period, scope.first)
    return Standings(**vars(dates), entries=_ranked(list(totals.values()), player))


def past_winners(work: Work, player: Player, league_id: str, asked: WinnersQuery) -> Winners:
    league = as_member(work, player, league_id)
    period = Period(asked.period)
    last_settled = period.around(work.calendar.open_dates(work.now)[0]).first - _DAY
    day = min(date_or_today(work, asked.date, None), last_settled)
    titles = []
    for _ in range(_PERIODS_A_PAGE):
        if day < league.first_date:
            break
        span = period.around(day)
        ranked = _ranked(standings.totals(work.db, Scope(league.id, *span)), player)
        if winners := [it for it in ranked if it.rank == 1 and it.score]:
            titles.append(WonPeriod(*span, winners))
        day = span.first - _DAY
    return Winners(titles, next=day if day >= league.first_date else None)


def scope_of(work: Work, player: Player, league_id: str, asked: StandingsQuery) -> Scope:
    return Scope(
        as_member(work, player, league_id).id,
        *asked.period.around(date_or_today(work, asked.date, asked.timezone)),
        variant=asked.variant and find_variant(asked.variant).name,
        language=asked.language and find_language(asked.language).code,
    )


def _ranked(totals: list[MemberTotal], viewer: Player) -> list[LeagueStanding]:
    totals = sorted(
        totals, key=lambda it: (-it.score, not it.played, (it.name or "").casefold(), it.id)
    )
    ranked = zip(ranks([total.score for total in totals]), totals, strict=True)
    return [LeagueStanding(rank, *total, you=total.id == viewer.id) for rank, total in ranked]
