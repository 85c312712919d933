"""What an edit means to those who deal from a list. It is worked out before the writer's turn."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lunisol.features.lists.entries import KeptEntry, playable
from lunisol.features.lists.queries.kept_lists import KeptList
from lunisol.features.lists.using import Selection
from lunisol.words.lists import Entry


class Edited(NamedTuple):
    """What has become of a list or a group. `corrected` entries have a new spelling or clue."""

    selection: Selection
    corrected: list[Entry]


@dataclass(frozen=True)
class ListChanged:
    """A list was edited. A `Listener` that this would break refuses, which undoes the edit.

    `parts` has the whole list under None, and each group that is left under its former name.
    """

    list_id: str
    owner_id: str
    language: str
    timezone: str | None
    parts: Mapping[str | None, Edited] = field(repr=False)


def edited_parts(
    kept: KeptList,
    title: str,
    before: Sequence[KeptEntry],
    after: Sequence[KeptEntry],
    blocked: Callable[[str], bool],
) -> dict[str | None, Edited]:
    old, new = _by_group(before), _by_group(after)
    groups_by_word = defaultdict[str, set[str]](set)
    for it in after:
        if it.group and it.group not in old:
            groups_by_word[it.word].add(it.group)
    parts = {}
    for group, were in old.items():
        # A group that is gone was renamed, if just one new group has any of its words.
        names = {group} if group in new else {n for it in were for n in groups_by_word[it.word]}
        if len(names) == 1:
            (name,) = names
            entries = playable(new[name], None, blocked)
            texts = {it.word: (it.spelling, it.clue) for it in playable(were, None, blocked)}
            corrected = [
                it
                for it in entries
                if it.word in texts and texts[it.word] != (it.spelling, it.clue)
            ]
            parts[group] = Edited(
                Selection(kept.id, title, kept.language, name, entries), corrected
            )
    return parts


def _by_group(entries: Sequence[KeptEntry]) -> dict[str | None, list[KeptEntry]]:
    groups: dict[str | None, list[KeptEntry]] = {None: list(entries)}
    for it in entries:
        if it.group:
            groups.setdefault(it.group, []).append(it)
    return groups
