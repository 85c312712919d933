"""Which games count, and from which list. No change reaches a date that is under way."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable, Sequence

from lunisol.app.work import Work
from lunisol.features.leagues.queries import league_lists, members, picks, schedule, standings
from lunisol.features.leagues.queries.league_lists import LeagueList
from lunisol.features.leagues.queries.leagues import League
from lunisol.features.leagues.queries.schedule import ScheduledGame
from lunisol.features.leagues.types import GameChoice
from lunisol.library.vocabulary import find_language
from lunisol.rules.choices import choose
from lunisol.rules.refusal import RefusedError
from lunisol.rules.variant import Mode
from lunisol.variants import VARIANTS, find_variant

_DAY = dt.timedelta(days=1)


def checked_games(choices: Iterable[GameChoice]) -> list[ScheduledGame]:
    games = {
        ScheduledGame(find_variant(it.variant).name, find_language(it.language).code)
        for it in choices
    }
    for game in games:
        choose("mode", Mode.DAILY, VARIANTS[game.variant].modes)
    return sorted(games)


def set_games(work: Work, league: League, games: Sequence[ScheduledGame], today: dt.date) -> None:
    """From the next date on."""
    since = _first_free_date(work, league, today, earliest=today + _DAY)
    _schedule(work, league, {since: games})


def apply_list(work: Work, league: League, today: dt.date) -> None:
    """Deal from the current list, or from none, on every date that nobody has begun."""
    since = _first_free_date(work, league, today, earliest=today)
    dates = [since, *schedule.changes_after(work.db, league.id, since)]
    _schedule(work, league, {day: schedule.on(work.db, league.id, day) for day in dates})


def check_enough_words(games: Iterable[ScheduledGame], language: str, words: Sequence[str]) -> None:
    """The boards of one game need distinct words of one length."""
    most = max(Counter(map(len, words)).values())
    for game in games:
        needed = VARIANTS[game.variant].board_counts[0]
        if game.language == language and most < needed:
            detail = f"To deal {game.variant}, the list needs {needed} words of one length."
            raise RefusedError("too_few_words", detail, variant=game.variant, count=needed)


def _first_free_date(work: Work, league: League, today: dt.date, earliest: dt.date) -> dt.date:
    """A member further east may be a date ahead. A founder who is still alone need not wait."""
    if today <= league.first_date and len(members.present(work.db, league.id)) == 1:
        return league.first_date
    begun = standings.last_begun(work.db, league.id, earliest)
    return max(league.first_date, begun + _DAY if begun else earliest)


def _schedule(
    work: Work, league: League, games_from: dict[dt.date, Sequence[ScheduledGame]]
) -> None:
    own = league_lists.current(work.db, league.id)
    for since, games in sorted(games_from.items()):
        if own:
            check_enough_words(games, own.language, league_lists.words(work.db, own.id))
        schedule.set_from(work.db, league.id, since, [_dealt_from(own, game) for game in games])
    league_lists.drop_unused(work.db, league.id)
    _drop_stranded_picks(work, league, min(games_from))


def _dealt_from(own: LeagueList | None, game: ScheduledGame) -> ScheduledGame:
    return game._replace(list_id=own.id if own and own.language == game.language else None)


def _drop_stranded_picks(work: Work, league: League, since: dt.date) -> None:
    for pick in picks.coming(work.db, league.id, since):
        own = [it[:2] for it in schedule.on(work.db, league.id, pick.date) if it.list_id]
        if (pick.variant, pick.language) not in own:
            picks.take(work.db, league.id, pick.date, ScheduledGame(pick.variant, pick.language))
