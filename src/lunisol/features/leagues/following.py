"""A league follows the edits to its owner's list, by the same rule as when a list is replaced."""

from lunisol.app.work import Listener, Work
from lunisol.features.leagues.queries import league_lists, leagues
from lunisol.features.leagues.queries.league_lists import LeagueList
from lunisol.features.leagues.queries.leagues import League
from lunisol.features.leagues.scheduling import apply_list
from lunisol.features.lists import ListChanged, ListUsers
from lunisol.rules.refusal import RefusedError


def _follow(work: Work, edit: ListChanged) -> None:
    """Spellings and clues change at once. The words wait for a date that nobody has begun."""
    first_open, _ = work.calendar.open_dates(work.now)
    for league_id in league_lists.leagues_copying(work.db, edit.owner_id, edit.list_id):
        league = leagues.lock(work.db, league_id)
        for copy in league_lists.copies(work.db, league_id, edit.list_id, first_open):
            league_lists.correct(work.db, copy.id, edit.corrected(copy.kept_group))
            if (group := edit.new_name(copy.kept_group)) != copy.kept_group:
                league_lists.change(work.db, copy.id, kept_group=group)
        in_use = league_lists.current(work.db, league_id).get(edit.language)
        if league and in_use and in_use.kept_id == edit.list_id:
            _follow_words(work, league, in_use, edit)


def _follow_words(work: Work, league: League, copy: LeagueList, edit: ListChanged) -> None:
    new = edit.selection(work, copy.kept_group)
    if new is None:
        detail = f"The league “{league.title}” plays the group “{copy.kept_group}”, which is gone."
        raise RefusedError(
            "list_in_use", detail, cause="needs_group", used_by=league.title, group=copy.kept_group
        )
    if not new.entries:
        detail = f"The league “{league.title}” would have no word left to play."
        raise RefusedError("list_in_use", detail, cause="needs_a_word", used_by=league.title)
    if new.words == league_lists.words(work.db, copy.id):
        return
    league_lists.add(work.db, league.id, new, copy.clue_after, work.now)
    try:
        apply_list(work, league, new.language, work.calendar.today(work.now, edit.timezone))
    except RefusedError as refusal:
        if refusal.code != "too_few_words":
            raise
        detail = f"The league “{league.title}” uses this list. {refusal.detail}"
        raise RefusedError(
            "list_in_use", detail, cause="needs_words", used_by=league.title, **refusal.facts
        ) from None


FOLLOW_EDITS = Listener(ListChanged, _follow)
LIST_USERS = ListUsers(lambda work, owner_id: league_lists.uses(work.db, owner_id))
