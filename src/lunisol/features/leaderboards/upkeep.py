"""Keeping leaderboards and leagues right when a player is listed, merged or removed."""

import datetime as dt
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from lunisol.app.service import Work
from lunisol.features.daily.queries import deals, outcomes, results
from lunisol.features.daily.queries.results import Result
from lunisol.features.daily.results import is_server_wide, totals_by_board
from lunisol.features.leaderboards import queries as boards
from lunisol.features.leagues.queries import leagues, members, picks
from lunisol.features.leagues.queries.members import Membership


@dataclass(frozen=True)
class ExportedLeague:
    id: str
    title: str
    owner: bool
    since: dt.date


def after_listing_change(work: Work, player_id: str) -> None:
    """Run this after `listed` changes, or the player gains or loses a name. Twice does no harm."""
    entrant = results.lock_player(work.db, player_id)
    boards.withdraw(work.db, player_id)
    if entrant and entrant.listed:
        boards.add(work.db, player_id, totals_by_board(_server_wide(work, player_id)))


def before_removal(work: Work, player_id: str) -> None:
    """Take the player out of all counts, and pass on the leagues that they own."""
    _withdraw(work, player_id)
    for each in sorted(leagues.of_member(work.db, player_id)):
        league = leagues.lock(work.db, each.id)
        members.erase(work.db, each.id, player_id)
        if league and league.owner_id == player_id:
            _pass_on(work, league.id)


@contextmanager
def merging(work: Work, guest_id: str, account_id: str) -> Iterator[None]:
    """Inside, move the guest's games and results and delete the guest, with no other upkeep."""
    both = sorted([guest_id, account_id])
    for player_id in both:
        results.lock_player(work.db, player_id)
    for player_id in both:
        _withdraw(work, player_id)
    _move_memberships(work, guest_id, account_id)
    yield
    outcomes.count(work.db, added=_server_wide(work, account_id))
    after_listing_change(work, account_id)


def export_leagues(work: Work, player_id: str) -> list[ExportedLeague]:
    """No invite and no word, since an export holds no live secret."""
    since = {it.league_id: it.since for it in members.of_player(work.db, player_id)}
    return [
        ExportedLeague(it.id, it.title, it.owner_id == player_id, since[it.id])
        for it in leagues.of_member(work.db, player_id)
        if it.id in since
    ]


def _server_wide(work: Work, player_id: str) -> list[Result]:
    return list(filter(is_server_wide, results.of_player(work.db, player_id)))


def _withdraw(work: Work, player_id: str) -> None:
    results.lock_player(work.db, player_id)
    outcomes.count(work.db, removed=_server_wide(work, player_id))
    boards.withdraw(work.db, player_id)


def _pass_on(work: Work, league_id: str) -> None:
    """To the longest-standing member, who must not learn the words set for coming dates."""
    if heirs := members.present(work.db, league_id):
        leagues.change(work.db, league_id, owner_id=heirs[0].id)
        picks.clear(work.db, league_id)
    else:
        leagues.remove(work.db, league_id)


def _move_memberships(work: Work, guest_id: str, account_id: str) -> None:
    own = {it.league_id: it for it in members.of_player(work.db, account_id)}
    for guests in members.of_player(work.db, guest_id):
        league = leagues.lock(work.db, guests.league_id)
        if league is None or not members.erase(work.db, league.id, guest_id):
            continue
        members.replace(work.db, _spanning(guests, own.get(league.id, guests), account_id))
        if league.owner_id == guest_id:
            leagues.change(work.db, league.id, owner_id=account_id)
            deals.pass_on_choices(work.db, league.id, guest_id, account_id)


def _spanning(one: Membership, other: Membership, player_id: str) -> Membership:
    return Membership(
        league_id=one.league_id,
        player_id=player_id,
        joined_at=min(one.joined_at, other.joined_at),
        since=min(one.since, other.since),
        until=max(one.until, other.until) if one.until and other.until else None,
    )
