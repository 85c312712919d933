"""A contest's results, ranked and made fit to show. The contest says who may look."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from lunisol.app.ranking import ranks
from lunisol.app.work import Work
from lunisol.features.challenges import ChallengeContest
from lunisol.features.comparisons.types import (
    Comparison,
    Everyone,
    GridRow,
    LeagueName,
    PlayerResult,
)
from lunisol.features.daily import Puzzle, ended_in_time
from lunisol.features.leagues import leagues_counting, members_games, no_such_league
from lunisol.features.lists import blocked_in
from lunisol.features.play import (
    Contest,
    ContestResults,
    GameRecord,
    Played,
    contest_of,
    finish_first,
    games_in,
    own_record,
    refuse_if_under_way,
    replay,
)
from lunisol.features.players import Player
from lunisol.rules.game import Game
from lunisol.rules.view import Difficulty, Status
from lunisol.variants import VARIANTS
from lunisol.words.language import load_language


def game_results(
    work: Work, player: Player, game_id: str, league_id: str | None = None
) -> Comparison:
    """A dated puzzle comes with the games of one of the player's leagues in which it counts."""
    own = own_record(work, player, game_id)
    if own.status == Status.PLAYING:
        raise finish_first()
    contest = contest_of(work, own.contest)
    refuse_if_under_way(work, contest)
    contest.check_viewer(work, player, own)
    results = contest.results_beside(work, own)
    if not isinstance(contest, Puzzle):
        return _comparison(work, player, contest, results, own)
    titles = dict(leagues_counting(work.db, player.id, contest))
    if league_id not in (None, *titles):
        raise no_such_league()
    league_id = league_id or next(iter(titles), None)
    if league_id and not results.played:
        results = replace(results, played=members_games(work, league_id, contest))
    leagues = [LeagueName(*each) for each in titles.items()]
    late = not ended_in_time(work.db, own)
    found = _comparison(work, player, contest, results, None if late else own)
    return replace(found, date=contest.date, leagues=leagues, league=league_id, late=late)


def challenge_results(work: Work, player: Player, challenge_id: str) -> Comparison:
    contest = ChallengeContest(challenge_id)
    own = next(iter(games_in(work.db, player.id, [contest.key])), None)
    contest.check_viewer(work, player, own)
    return _comparison(work, player, contest, contest.results(work), own)


def _comparison(
    work: Work, viewer: Player, contest: Contest, results: ContestResults, own: GameRecord | None
) -> Comparison:
    answers = list(results.answers)
    return Comparison(
        variant=results.variant,
        language=results.language,
        date=None,
        answers=answers,
        max_guesses=VARIANTS[results.variant].max_guesses(len(answers[0]), len(answers)),
        own_words=contest.own_words,
        challenge=contest.id if isinstance(contest, ChallengeContest) else None,
        clue=contest.clue(work),
        everyone=_everyone(results, own),
        leagues=[],
        league=None,
        players=_players(work, viewer, results),
    )


def _everyone(results: ContestResults, own: GameRecord | None) -> Everyone:
    counts = results.outcomes
    over = Counter({it: count for it, count in counts.items() if it.finished or results.closed})
    wins: Counter[int] = Counter()
    for outcome in sorted(it for it in over if it.guesses):
        wins[outcome.guesses] += over[outcome]
    behind = None
    if own and own.ranked:
        behind = sum(count for it, count in over.items() if it.score < own.score)
    playing = counts.total() - over.total()
    return Everyone(counts.total(), playing, over.total() - wins.total(), dict(wins), behind)


def _players(work: Work, viewer: Player, results: ContestResults) -> list[PlayerResult]:
    """The ranked ones first, best first."""
    played, closed = results.played, results.closed
    ranked = [it for it in played if it.record.ranked and (it.finished or closed)]
    ranked.sort(key=lambda it: -it.outcome.score)
    places = ranks([it.outcome.score for it in ranked])
    rank_of = {it.record.id: place for it, place in zip(ranked, places, strict=True)}
    unfit = blocked_in(work, load_language(results.language))

    def result(it: Played) -> PlayerResult:
        game = replay(work, it.record) if it.finished else None
        answers = it.record.secrets.split()
        return PlayerResult(
            rank=rank_of.get(it.record.id),
            name=it.name,
            you=it.record.player_id == viewer.id,
            status=Status(it.record.status) if game else Status.LOST if closed else Status.PLAYING,
            guesses=it.record.guesses if game else None,
            score=it.outcome.score,
            difficulty=Difficulty(it.record.difficulty),
            aids=game.aids if game else (),
            grids=_grids(game, lambda word: word not in answers and unfit(word)) if game else [],
        )

    return [*map(result, ranked), *(result(it) for it in played if it.record.id not in rank_of)]


def _grids(game: Game, hidden: Callable[[str], bool]) -> list[list[GridRow]]:
    return [
        [GridRow(None if hidden(word) else word, clue.marks or ()) for word, clue in rows]
        for rows in game.marked_rows()
    ]
