"""What becomes of a player's reported results. Deleting the player deletes them all."""

import datetime as dt
from dataclasses import dataclass

from sqlalchemy import exists, or_

from lunisol.app.work import Listener, Work
from lunisol.db.statements import hand_over
from lunisol.features.history.queries import imported, pasted, reported
from lunisol.features.history.reading import unless_lost
from lunisol.features.history.tables import authors, pastes
from lunisol.features.leagues import MemberRemoved
from lunisol.features.players import Player, PlayerRows, Section, players


@dataclass(frozen=True)
class ExportedReport:
    league: str
    date: dt.date
    guesses: int | None


def _merge(work: Work, guest_id: str, account_id: str) -> None:
    work.db.execute(authors.update().filter_by(player_id=guest_id).values(player_id=account_id))
    hand_over(work.db, pastes, guest_id, account_id, unless_same=("league_id", "date"))


def _export(work: Work, player: Player) -> list[ExportedReport]:
    found = reported.of_player(work.db, player.id)
    return [ExportedReport(league, date, unless_lost(guesses)) for league, date, guesses in found]


def _forget_member(work: Work, removed: MemberRemoved) -> None:
    """What the owner imported waits under its name again."""
    imported.unmatch(work.db, removed.league_id, removed.player_id)
    pasted.remove_all(work.db, removed.league_id, removed.player_id)


PLAYER_ROWS = PlayerRows(
    tables=(authors, pastes),
    merge=_merge,
    delete=None,
    export=Section("reported_results", ExportedReport, _export),
    # One who left on the day of joining is in no league, but purging them would take their results.
    belongings=lambda since: or_(
        *(exists().where(it.c.player_id == players.c.id) for it in (authors, pastes))
    ),
)
FORGET_MEMBER = Listener(MemberRemoved, _forget_member)
