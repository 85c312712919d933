"""A league follows the edits to its owner's list, by the same rule as when a list is replaced."""

from lunisol.app.work import Listener, Work
from lunisol.features.leagues.queries import league_lists, leagues
from lunisol.features.leagues.queries.league_lists import LeagueList
from lunisol.features.leagues.queries.leagues import League
from lunisol.features.leagues.scheduling import apply_list
from lunisol.features.lists import ListChanged, ListUsers, Selection
from lunisol.rules.refusal import RefusedError


def _follow(work: Work, edit: ListChanged) -> None:
    made: dict[str | None, str] = {}  # The latest new copy of each group.
    for league_id in league_lists.leagues_copying(work.db, edit.owner_id, edit.list_id):
        league = leagues.lock(work.db, league_id)
        old = league_lists.current(work.db, league_id).get(edit.language)
        _correct(work, league_id, edit)
        if not (league and old and old.kept_id == edit.list_id):
            continue
        new = _what_is_left(league, old, edit)
        if new.words != league_lists.words(work.db, old.id):
            made[new.group] = league_lists.add(
                work.db, league_id, new, old.clue_after, work.now, same_as=made.get(new.group)
            )
            _deal_from_current(work, league, edit)


def _correct(work: Work, league_id: str, edit: ListChanged) -> None:
    """Spellings, clues and a group's name change at once, even on a date that is under way."""
    first_open, _ = work.calendar.open_dates(work.now)
    for copy in league_lists.copies(work.db, league_id, edit.list_id, first_open):
        if part := edit.parts.get(copy.kept_group):
            league_lists.correct(work.db, copy.id, part.corrected)
            league_lists.change(work.db, copy.id, kept_group=part.selection.group)


def _what_is_left(league: League, old: LeagueList, edit: ListChanged) -> Selection:
    part = edit.parts.get(old.kept_group)
    if part is None:
        detail = f"It plays the group “{old.kept_group}”, which would be gone."
        raise _in_use(league, detail, cause="needs_group", group=old.kept_group)
    if not part.selection.entries:
        raise _in_use(league, "It would have no word left to play.", cause="needs_a_word")
    return part.selection


def _deal_from_current(work: Work, league: League, edit: ListChanged) -> None:
    try:
        apply_list(work, league, edit.language, work.calendar.today(work.now, edit.timezone))
    except RefusedError as refusal:
        if refusal.code != "too_few_words":
            raise
        raise _in_use(league, refusal.detail, cause="needs_words", **refusal.facts) from None


def _in_use(league: League, detail: str, **facts: object) -> RefusedError:
    detail = f"The league “{league.title}” uses this list. {detail}"
    return RefusedError("list_in_use", detail, used_by=league.title, **facts)


FOLLOW_EDITS = Listener(ListChanged, _follow)
LIST_USERS = ListUsers(lambda work, owner_id: league_lists.uses(work.db, owner_id))
