"""What becomes of a player's lists."""

import datetime as dt
from dataclasses import dataclass

from sqlalchemy import exists

from lunisol.app.work import StaleError, Work
from lunisol.features.lists import tables
from lunisol.features.lists.queries import kept_lists
from lunisol.features.players import Player, PlayerRows, Section, players


@dataclass(frozen=True)
class ExportedEntry:
    spelling: str
    clue: str | None
    group: str | None


@dataclass(frozen=True)
class ExportedList:
    id: str
    title: str
    language: str
    updated_at: dt.datetime
    entries: list[ExportedEntry]


def _export(work: Work, player: Player, after: ExportedList | None = None) -> list[ExportedList]:
    """One list to a page."""
    list_id = kept_lists.id_after(work.db, player.id, after.id if after else "")
    if list_id is None:
        return []
    found = kept_lists.find_whole(work.db, player.id, list_id)
    if found is None:
        raise StaleError
    kept, entries = found
    typed = [ExportedEntry(it.spelling, it.clue, it.group) for it in entries]
    return [ExportedList(kept.id, kept.title, kept.language, kept.updated_at, typed)]


PLAYER_ROWS = PlayerRows(
    tables=(tables.kept_lists,),
    merge=lambda work, guest_id, account_id: kept_lists.hand_over(work.db, guest_id, account_id),
    delete=None,
    export=Section("lists", ExportedList, _export, more=_export),
    belongings=lambda since: exists().where(tables.kept_lists.c.owner_id == players.c.id),
)
