"""A league's own word list."""

from pydantic import Field

from lunisol.app.ids import random_id
from lunisol.app.inputs import Input
from lunisol.app.work import Work
from lunisol.features.leagues.access import as_owner, lock_as_owner
from lunisol.features.leagues.queries import league_lists, schedule
from lunisol.features.leagues.queries.league_lists import LeagueList
from lunisol.features.leagues.scheduling import apply_list, check_enough_words
from lunisol.features.leagues.types import LeagueView
from lunisol.features.leagues.viewing import view_league
from lunisol.features.lists import ListPreview, OwnList, read_list
from lunisol.features.players import Player
from lunisol.library.vocabulary import find_language
from lunisol.rules.refusal import RefusedError, invalid


class ListQuery(Input):
    language: str | None = Field(None, description="By default, that of the league's first game.")
    encoding: str | None = Field(None, description="Such as windows-1251, if it can't be told.")
    timezone: str | None = None


def preview_list(
    work: Work, player: Player, league_id: str, data: bytes, asked: ListQuery
) -> ListPreview:
    """What was understood. It depends on no deal, so it can give none away."""
    games = schedule.on(work.db, as_owner(work, player, league_id).id, schedule.FOREVER)
    language = find_language(asked.language or games[0].language)
    if all(game.language != language.code for game in games):
        raise invalid(f"None of the league's games is in the language {language.code!r}.")
    preview = read_list(work, data, language, asked.encoding)
    check_enough_words(games, language.code, preview.words)
    return preview


def save_list(
    work: Work, player: Player, league_id: str, new: OwnList | None, timezone: str | None = None
) -> LeagueView:
    """With None, go back to the server's words."""
    league = lock_as_owner(work, player, league_id)
    league_lists.retire(work.db, league.id)
    if new:
        row = LeagueList(random_id(), league.id, new.language, len(new.words))
        league_lists.add(work.db, row, new.words)
    apply_list(work, league, work.calendar.today(work.now, timezone))
    return view_league(work, player, league.id, timezone)


def view_list(work: Work, player: Player, league_id: str) -> OwnList:
    own = league_lists.current(work.db, as_owner(work, player, league_id).id)
    if own is None:
        raise RefusedError("not_found", "This league has no list of its own.")
    return OwnList(own.language, list(league_lists.words(work.db, own.id)))
