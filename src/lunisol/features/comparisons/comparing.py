"""How everyone else did on a puzzle. Only someone who already knows its word may look."""

import datetime as dt
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from lunisol.app.service import Work
from lunisol.features.challenges.queries import challenge_games
from lunisol.features.challenges.setting import find_challenge
from lunisol.features.daily.periods import is_settled
from lunisol.features.daily.queries import outcomes
from lunisol.features.daily.queries.deals import Puzzle
from lunisol.features.daily.queries.outcomes import Outcome
from lunisol.features.daily.ranking import ranks
from lunisol.features.leagues.access import no_such_league
from lunisol.features.leagues.queries import standings
from lunisol.features.leagues.queries.standings import Played, Scope
from lunisol.features.lists.vocabulary import unfit_to_show
from lunisol.features.play.queries import games
from lunisol.features.play.queries.games import GameRecord
from lunisol.features.play.replay import own_record, replay
from lunisol.features.players.tokens import Player
from lunisol.rules.marking import Mark
from lunisol.rules.refusal import RefusedError, invalid
from lunisol.rules.view import Aid, Difficulty, Status, View
from lunisol.variants import VARIANTS
from lunisol.words.language import load_language

MOST_CHALLENGERS_SHOWN = 100
MOST_CHALLENGES_LISTED = 30


@dataclass(frozen=True)
class Tally:
    """`wins` counts the winners by their guesses. `behind` scored less than the viewer."""

    players: int
    playing: int
    lost: int
    wins: dict[int, int]
    behind: int | None


@dataclass(frozen=True)
class GridRow:
    """The word is null if it is blocked."""

    word: str | None
    marks: tuple[Mark, ...]


@dataclass(frozen=True)
class PlayerResult:
    """A game that is not over has no rank and no grids. Whoever chose the word has no rank."""

    rank: int | None
    name: str | None
    you: bool
    status: Status
    guesses: int | None
    score: int
    difficulty: Difficulty
    aids: tuple[Aid, ...]
    grids: list[list[GridRow]]


@dataclass(frozen=True)
class LeagueName:
    id: str
    title: str


@dataclass(frozen=True)
class Comparison:
    """`everyone` is all who had this puzzle: the server, a league with its own words, or a
    challenge's players. `players` are those of the challenge or of `league`, which is one of
    `leagues`: the viewer's leagues in which the game counts."""

    variant: str
    language: str
    date: dt.date | None
    answers: list[str]
    max_guesses: int
    own_words: bool
    challenge: str | None
    clue: str | None
    everyone: Tally
    leagues: list[LeagueName]
    league: str | None
    players: list[PlayerResult]


@dataclass(frozen=True)
class OwnChallenge:
    id: str
    variant: str
    language: str
    word: str
    clue: str | None
    created_at: dt.datetime
    players: int


def game_results(
    work: Work, player: Player, game_id: str, league_id: str | None = None
) -> Comparison:
    record = own_record(work, player, game_id)
    if record.status == Status.PLAYING:
        raise _finish_first()
    if record.challenge_id:
        return challenge_results(work, player, record.challenge_id)
    if record.date is None:
        raise invalid("Nobody else has played a practice game's word.")
    puzzle = Puzzle(record.league, record.variant, record.language, record.date)
    return _dated_results(work, player, record, puzzle, league_id)


def challenge_results(work: Work, player: Player, challenge_id: str) -> Comparison:
    challenge = find_challenge(work, challenge_id)
    is_author = challenge.author_id == player.id
    own = [] if is_author else games.of_puzzles(work.db, player.id, [challenge.key])
    if not is_author and all(record.status == Status.PLAYING for record in own):
        raise _finish_first()
    best = challenge_games.best(work.db, challenge, MOST_CHALLENGERS_SHOWN)
    return Comparison(
        variant=challenge.variant,
        language=challenge.language,
        date=None,
        answers=[challenge.secret],
        max_guesses=VARIANTS[challenge.variant].max_guesses(len(challenge.secret), 1),
        own_words=False,
        challenge=challenge.id,
        clue=challenge.clue,
        everyone=_tally(challenge_games.outcomes(work.db, challenge), own[0] if own else None),
        leagues=[],
        league=None,
        players=_players(work, player, challenge.language, best),
    )


def own_challenges(work: Work, player: Player) -> list[OwnChallenge]:
    """The newest that the player has set."""
    return [
        OwnChallenge(
            id=it.id,
            variant=it.variant,
            language=it.language,
            word=it.secret,
            clue=it.clue,
            created_at=it.created_at,
            players=challenge_games.outcomes(work.db, it).total(),
        )
        for it in challenge_games.by_author(work.db, player.id, MOST_CHALLENGES_LISTED)
    ]


def _dated_results(
    work: Work, player: Player, record: GameRecord, puzzle: Puzzle, league_id: str | None
) -> Comparison:
    titles = dict(standings.leagues_counting(work.db, player.id, puzzle))
    if league_id not in (None, *titles) or (puzzle.league and not titles):
        raise no_such_league()
    league_id = league_id or next(iter(titles), None)
    dates_and_game = puzzle.date, puzzle.date, puzzle.variant, puzzle.language
    played = standings.games_of(work.db, Scope(league_id, *dates_and_game)) if league_id else []
    if puzzle.league:
        counts = Counter(_outcome(it) for it in played if it.record.ranked)
    else:
        counts = outcomes.of_puzzle(work.db, puzzle)
    closed = is_settled(work, puzzle.date)
    secrets = record.secrets.split()
    return Comparison(
        variant=puzzle.variant,
        language=puzzle.language,
        date=puzzle.date,
        answers=secrets,
        max_guesses=VARIANTS[puzzle.variant].max_guesses(len(secrets[0]), len(secrets)),
        own_words=bool(puzzle.league),
        challenge=None,
        clue=None,
        everyone=_tally(counts, record, closed),
        leagues=[LeagueName(*each) for each in titles.items()],
        league=league_id,
        players=_players(work, player, puzzle.language, played, closed),
    )


def _outcome(played: Played) -> Outcome:
    if played.in_time and played.record.status == Status.WON:
        return Outcome(True, played.record.guesses, played.record.score)
    return Outcome(played.in_time, 0, 0)


def _tally(counts: Counter[Outcome], own: GameRecord | None, closed: bool = False) -> Tally:
    over = Counter({it: count for it, count in counts.items() if it.finished or closed})
    wins: Counter[int] = Counter()
    for outcome in sorted(it for it in over if it.guesses):
        wins[outcome.guesses] += over[outcome]
    behind = None
    if own and own.ranked:
        behind = sum(count for it, count in over.items() if it.score < own.score)
    playing = counts.total() - over.total()
    return Tally(counts.total(), playing, over.total() - wins.total(), dict(wins), behind)


def _players(
    work: Work, viewer: Player, language: str, played: list[Played], closed: bool = False
) -> list[PlayerResult]:
    """The ranked ones first, best first."""
    contenders = [it for it in played if it.record.ranked and (it.in_time or closed)]
    contenders.sort(key=lambda it: -_outcome(it).score)
    places = ranks([_outcome(it).score for it in contenders])
    rank_of = {it.record.id: place for it, place in zip(contenders, places, strict=True)}
    hidden = unfit_to_show(work, load_language(language))

    def result(it: Played) -> PlayerResult:
        view = replay(work, it.record).view if it.in_time else None
        answers = it.record.secrets.split()
        return PlayerResult(
            rank=rank_of.get(it.record.id),
            name=it.name,
            you=it.record.player_id == viewer.id,
            status=view.status if view else Status.LOST if closed else Status.PLAYING,
            guesses=view.guesses_made if view else None,
            score=_outcome(it).score,
            difficulty=Difficulty(it.record.difficulty),
            aids=view.aids if view else (),
            grids=_grids(view, lambda word: word not in answers and hidden(word)) if view else [],
        )

    return [*map(result, contenders), *(result(it) for it in played if it.record.id not in rank_of)]


def _grids(view: View, hidden: Callable[[str], bool]) -> list[list[GridRow]]:
    return [
        [GridRow(None if hidden(row.word) else row.word, row.marks or ()) for row in board.rows]
        for board in view.boards
    ]


def _finish_first() -> RefusedError:
    return RefusedError("game_not_over", "Finish the puzzle first, or this would spoil it.")
