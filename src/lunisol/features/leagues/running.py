"""Founding, joining, changing and leaving a league."""

import datetime as dt
from dataclasses import dataclass

from lunisol.app.ids import random_id
from lunisol.app.user_text import one_line
from lunisol.app.work import Work
from lunisol.features.leagues.access import lock_as_member, lock_as_owner
from lunisol.features.leagues.deleting import remove_league
from lunisol.features.leagues.queries import leagues, members, schedule
from lunisol.features.leagues.queries.leagues import League
from lunisol.features.leagues.queries.members import Membership
from lunisol.features.leagues.scheduling import checked_games, set_games
from lunisol.features.leagues.types import InviteCode, LeagueChange, LeagueView, NewLeague
from lunisol.features.leagues.viewing import invited_to, view_league
from lunisol.features.lists import lock_lists
from lunisol.features.players import Player, lock_player, player_gone
from lunisol.rules.refusal import RefusedError, invalid

LONGEST_TITLE = 60
MOST_LEAGUES = 20
MOST_MEMBERS = 200


@dataclass(frozen=True)
class MemberRemoved:
    """The owner has removed a member, or a former one."""

    league_id: str
    player_id: str


def create_league(work: Work, player: Player, asked: NewLeague) -> LeagueView:
    today = work.calendar.today(work.now, asked.timezone)
    title, games = _title(asked.title), checked_games(asked.games)
    lock_player(work.db, player.id)
    for made in leagues.of_member(work.db, player.id):
        if asked.request_id and (made.owner_id, made.request_id) == (player.id, asked.request_id):
            return view_league(work, player, made.id, asked.timezone)
    league = League(random_id(), title, player.id, random_id(), today, asked.request_id)
    _check_room_for(work, player, league)
    leagues.add(work.db, league)
    members.add(work.db, Membership(league.id, player.id, work.now, today))
    schedule.set_from(work.db, league.id, today, games)
    return view_league(work, player, league.id, asked.timezone)


def change_league(work: Work, player: Player, league_id: str, asked: LeagueChange) -> LeagueView:
    league = lock_as_owner(work, player, league_id)
    if asked.title is not None:
        leagues.change(work.db, league.id, title=_title(asked.title))
    if asked.games is not None:
        today = work.calendar.today(work.now, asked.timezone)
        set_games(work, league, checked_games(asked.games), today)
    return view_league(work, player, league.id, asked.timezone)


def delete_league(work: Work, player: Player, league_id: str) -> None:
    lock_lists(work, player.id)
    remove_league(work, lock_as_owner(work, player, league_id))


def renew_invite(work: Work, player: Player, league_id: str) -> str:
    """The old link stops working."""
    code = random_id()
    leagues.change(work.db, lock_as_owner(work, player, league_id).id, invite=code)
    return code


def revoke_invite(work: Work, player: Player, league_id: str) -> None:
    leagues.change(work.db, lock_as_owner(work, player, league_id).id, invite=None)


def join_league(work: Work, player: Player, asked: InviteCode) -> LeagueView:
    """Joining twice changes nothing."""
    league = invited_to(work, asked.invite)
    _check_room_for(work, player, league)
    leagues.lock(work.db, league.id)
    invited_to(work, asked.invite)  # It may have been revoked while we waited.
    if sum(it.id != player.id for it in members.present(work.db, league.id)) >= MOST_MEMBERS:
        detail = f"A league may have at most {MOST_MEMBERS} members."
        raise RefusedError("league_full", detail, limit=MOST_MEMBERS)
    today = work.calendar.today(work.now, asked.timezone)
    members.add(work.db, Membership(league.id, player.id, work.now, today))
    return view_league(work, player, league.id, asked.timezone)


def leave_league(work: Work, player: Player, league_id: str, timezone: str | None = None) -> None:
    """The player's results up to yesterday stay in its standings."""
    league = lock_as_member(work, player, league_id)
    _refuse_if_owner(league, player.id)
    yesterday = work.calendar.today(work.now, timezone) - dt.timedelta(days=1)
    members.end(work.db, league.id, player.id, yesterday)


def remove_member(work: Work, player: Player, league_id: str, member_id: str) -> None:
    """Their results leave its standings too. This also works on one who has left."""
    league = lock_as_owner(work, player, league_id)
    _refuse_if_owner(league, member_id)
    if not members.erase(work.db, league.id, member_id):
        raise RefusedError("not_found", "The league has no member with this id.")
    work.emit(MemberRemoved(league.id, member_id))


def _title(text: str) -> str:
    if title := one_line(text, "title", LONGEST_TITLE):
        return title
    raise invalid("Give the league a title.")


def _check_room_for(work: Work, player: Player, league: League) -> None:
    if lock_player(work.db, player.id) is None:
        raise player_gone()
    if sum(it.id != league.id for it in leagues.of_member(work.db, player.id)) >= MOST_LEAGUES:
        detail = f"A player may be in at most {MOST_LEAGUES} leagues."
        raise RefusedError("too_many_leagues", detail, limit=MOST_LEAGUES)


def _refuse_if_owner(league: League, player_id: str) -> None:
    if player_id == league.owner_id:
        raise invalid("The owner can't leave a league, only delete it.", cause="owner_stays")
