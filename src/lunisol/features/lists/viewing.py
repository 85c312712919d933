"""What a player's lists look like, on the page and as spreadsheets."""

from typing import NamedTuple

from lunisol.app.spreadsheets import to_csv
from lunisol.app.work import Work
from lunisol.features.lists.access import whole_list
from lunisol.features.lists.entries import checked
from lunisol.features.lists.queries import kept_lists
from lunisol.features.lists.queries.kept_lists import KeptList
from lunisol.features.lists.types import KeptListSummary, KeptListView, ListGroup, ListUse
from lunisol.features.lists.using import uses_by_list
from lunisol.features.lists.vocabulary import blocked_in
from lunisol.features.players import Player
from lunisol.words.language import load_language
from lunisol.words.lists import CSV_HEADER, Entry, csv_rows


class Download(NamedTuple):
    title: str
    text: str


def list_lists(work: Work, player: Player) -> list[KeptListSummary]:
    uses = uses_by_list(work, player.id)
    return [_summary(it, uses[it.id]) for it in kept_lists.of_owner(work.db, player.id)]


def view_list(work: Work, player: Player, list_id: str) -> KeptListView:
    kept, entries = whole_list(work, player, list_id)
    language = load_language(kept.language)
    return KeptListView(
        **vars(_summary(kept, uses_by_list(work, player.id)[kept.id])),
        revision=kept.revision,
        entries=checked(entries, language, blocked_in(work, language)),
    )


def list_csv(work: Work, player: Player, list_id: str, separator: str) -> Download:
    """Every entry, played or not."""
    kept, entries = whole_list(work, player, list_id)
    rows = csv_rows(Entry(it.spelling, it.word, it.clue, it.group) for it in entries)
    return Download(kept.title, to_csv(CSV_HEADER, rows, separator))


def _summary(kept: KeptList, uses: list[ListUse]) -> KeptListSummary:
    return KeptListSummary(
        id=kept.id,
        title=kept.title,
        language=kept.language,
        size=kept.size,
        groups=[ListGroup(*it) for it in kept.groups.items()],
        updated_at=kept.updated_at,
        used_by=uses,
        made_for=kept.made_for,
    )
