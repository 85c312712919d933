"""What becomes of a player's memberships, and of the leagues that they own."""

import datetime as dt
from dataclasses import dataclass

from sqlalchemy import exists

from lunisol.app.work import Work
from lunisol.features.daily import RanksKept
from lunisol.features.leagues import tables
from lunisol.features.leagues.deleting import pass_on, remove_league
from lunisol.features.leagues.queries import leagues, members
from lunisol.features.leagues.queries.members import Membership
from lunisol.features.players import Player, PlayerRows, Section, players


@dataclass(frozen=True)
class ExportedLeague:
    id: str
    title: str
    owner: bool
    since: dt.date


def _merge(work: Work, guest_id: str, account_id: str) -> None:
    own = {it.league_id: it for it in members.of_player(work.db, account_id)}
    for guests in members.of_player(work.db, guest_id):
        league = leagues.lock(work.db, guests.league_id)
        if league is None or not members.erase(work.db, league.id, guest_id):
            continue
        members.replace(work.db, _spanning(guests, own.get(league.id, guests), account_id))
        if league.owner_id == guest_id:
            leagues.change(work.db, league.id, owner_id=account_id)


def _spanning(one: Membership, other: Membership, player_id: str) -> Membership:
    return Membership(
        league_id=one.league_id,
        player_id=player_id,
        joined_at=min(one.joined_at, other.joined_at),
        since=min(one.since, other.since),
        until=max(one.until, other.until) if one.until and other.until else None,
    )


def _delete(work: Work, player_id: str) -> None:
    """A league passes to its longest-standing member."""
    for each in sorted(leagues.of_member(work.db, player_id)):
        league = leagues.lock(work.db, each.id)
        members.erase(work.db, each.id, player_id)
        if league is None or league.owner_id != player_id:
            continue
        if heirs := members.present(work.db, league.id):
            pass_on(work, league, heirs[0].id)
        else:
            remove_league(work, league)


def _export(work: Work, player: Player) -> list[ExportedLeague]:
    """No invite and no word."""
    since = {it.league_id: it.since for it in members.of_player(work.db, player.id)}
    return [
        ExportedLeague(it.id, it.title, it.owner_id == player.id, since[it.id])
        for it in leagues.of_member(work.db, player.id)
        if it.id in since
    ]


PLAYER_ROWS = PlayerRows(
    tables=(tables.leagues, tables.members),
    merge=_merge,
    delete=_delete,
    export=Section("leagues", ExportedLeague, _export),
    belongings=lambda since: exists().where(tables.members.c.player_id == players.c.id),
)
RANKS_KEPT = RanksKept(lambda work, guest: [it.since for it in members.of_player(work.db, guest)])
