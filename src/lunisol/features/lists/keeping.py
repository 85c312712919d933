"""Saving, changing and deleting a list. The slow part of each save is done by a `check_` first."""

from typing import NamedTuple

from lunisol.app.ids import dated_id
from lunisol.app.user_text import one_line
from lunisol.app.work import Change, Work
from lunisol.features.lists.access import (
    check_room,
    lock_lists,
    lock_unchanged,
    make_own,
    own_list,
    whole_list,
)
from lunisol.features.lists.edits import ListChanged, edited_parts
from lunisol.features.lists.entries import KeptEntry, typed_entries
from lunisol.features.lists.queries import kept_lists
from lunisol.features.lists.queries.kept_lists import Content
from lunisol.features.lists.types import ListChange, NewList
from lunisol.features.lists.using import ListDeleted, uses_by_list
from lunisol.features.lists.vocabulary import blocked_in
from lunisol.features.players import Player
from lunisol.library.vocabulary import find_language
from lunisol.rules.refusal import RefusedError, invalid
from lunisol.words.language import load_language

LONGEST_TITLE = 60


class CheckedList(NamedTuple):
    title: str
    language: str
    entries: list[KeptEntry]
    content: Content


def check_new_list(work: Work, player: Player, asked: NewList) -> CheckedList:
    return _checked(asked, asked.language)


def check_change(work: Work, player: Player, list_id: str, asked: ListChange) -> CheckedList:
    work.calendar.today(work.now, asked.timezone)  # Refuses a bad zone, in use or not.
    return _checked(asked, own_list(work, player, list_id).language)


def add_list(work: Work, player: Player, new: CheckedList, request_id: str | None) -> str:
    """Gives its id."""
    lock_lists(work, player.id)
    for made in kept_lists.of_owner(work.db, player.id):
        if request_id and made.request_id == request_id:
            return made.id
    check_room(work, player.id)
    list_id = dated_id(work.now)
    kept_lists.add(
        work.db,
        new.content,
        id=list_id,
        owner_id=player.id,
        title=new.title,
        language=new.language,
        updated_at=work.now,
        request_id=request_id,
    )
    return list_id


def change_list(
    work: Work, player: Player, list_id: str, new: CheckedList, asked: ListChange
) -> Change[None]:
    """Sending what is there already changes nothing, whatever its revision: it was a resend."""
    kept, before = whole_list(work, player, list_id)
    if (kept.title, before) == (new.title, new.entries):
        return Change(None)
    if kept.revision != asked.revision:
        detail = "The list has been changed since it was read, and this would undo that."
        raise RefusedError("stale_list", detail, revision=kept.revision)
    blocked = blocked_in(work, load_language(kept.language))
    parts = edited_parts(kept, new.title, before, new.entries, blocked)
    edit = ListChanged(kept.id, player.id, kept.language, asked.timezone, parts)

    def store(work: Work) -> None:
        lock_unchanged(work, kept)
        make_own(work, kept)
        kept_lists.replace(work.db, kept.id, new.content, title=new.title, updated_at=work.now)
        work.emit(edit)

    return Change(None, [store])


def delete_list(work: Work, player: Player, list_id: str) -> None:
    lock_lists(work, player.id)
    kept = own_list(work, player, list_id)
    if uses := uses_by_list(work, player.id)[kept.id]:
        users = ", ".join(it.title for it in uses)
        detail = f"The list is in use by: {users}. Choose other words there first."
        raise RefusedError("list_in_use", detail, used_by=users)
    kept_lists.remove(work.db, player.id, id=kept.id)
    work.emit(ListDeleted(kept.id))


def _checked(asked: NewList | ListChange, code: str) -> CheckedList:
    title, language = one_line(asked.title, "title", LONGEST_TITLE), find_language(code)
    if not title:
        raise invalid("Give the list a title.", cause="untitled_list")
    entries = typed_entries(asked.entries, language)
    return CheckedList(title, language.code, entries, kept_lists.encode(entries))
