"""A league's own word lists: one for each language."""

from pydantic import Field

from lunisol.app.inputs import Input
from lunisol.app.work import Work
from lunisol.features.leagues.access import as_owner, lock_as_owner
from lunisol.features.leagues.queries import league_lists, schedule
from lunisol.features.leagues.scheduling import apply_list, check_enough_words
from lunisol.features.leagues.types import LeagueView, SavedList
from lunisol.features.leagues.viewing import view_league
from lunisol.features.lists import ListPreview, OwnList, blocked_in, read_list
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
        raise invalid(
            f"None of the league's games is in the language {language.code!r}.",
            cause="language_not_played",
        )
    preview = read_list(work, data, language, asked.encoding)
    check_enough_words(games, language.code, preview.words)
    return preview


def save_list(
    work: Work, player: Player, league_id: str, new: OwnList, timezone: str | None = None
) -> LeagueView:
    league = lock_as_owner(work, player, league_id)
    league_lists.add(work.db, league.id, new.language, new.words)
    apply_list(work, league, new.language, work.calendar.today(work.now, timezone))
    return view_league(work, player, league.id, timezone)


def remove_list(
    work: Work, player: Player, league_id: str, language: str | None, timezone: str | None = None
) -> LeagueView:
    """Go back to the server's words in one language, or in all."""
    league = lock_as_owner(work, player, league_id)
    today = work.calendar.today(work.now, timezone)
    codes = [find_language(language).code] if language else league_lists.current(work.db, league.id)
    for code in codes:
        league_lists.retire(work.db, league.id, code)
        apply_list(work, league, code, today)
    return view_league(work, player, league.id, timezone)


def view_list(work: Work, player: Player, league_id: str, language: str | None) -> SavedList:
    """By default, the one saved last."""
    own = league_lists.current(work.db, as_owner(work, player, league_id).id)
    wanted = language or next(iter(own), None)
    if wanted not in own:
        raise RefusedError("not_found", "This league has no such list of its own.")
    words = league_lists.words(work.db, own[wanted].id)
    blocked = blocked_in(work, find_language(wanted))
    return SavedList(wanted, list(words), [word for word in words if blocked(word)])
