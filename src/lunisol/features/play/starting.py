"""Starting a game, or returning to the one already begun."""

from dataclasses import replace

from lunisol.app.ids import dated_id
from lunisol.app.work import Change, StaleError, Work
from lunisol.features.play.contests import GameSetup
from lunisol.features.play.moving import advance, end_if_overdue
from lunisol.features.play.queries import games
from lunisol.features.play.queries.games import GameRecord
from lunisol.features.play.stored import StoredGame, load_game
from lunisol.features.players import Player, note_visit
from lunisol.rules.choices import choose
from lunisol.rules.game import Game
from lunisol.rules.refusal import RefusedError
from lunisol.rules.view import Difficulty


def start_game(
    work: Work, player: Player, offered: Change[GameSetup], asked: Difficulty | None
) -> Change[StoredGame]:
    """A game that has no move yet takes the difficulty that is asked for."""
    setup = offered.answer
    difficulty = choose("difficulty", asked, setup.variant.difficulties)
    begun = games.find_round(work.db, player.id, setup.contest.key, setup.round)
    if begun is None:
        new = _new_game(work, player, setup, difficulty)
        change = Change(new.answer, [*offered.writes, *new.writes])
    elif begun.turn or asked in (None, begun.difficulty) or begun.is_overdue(work.now):
        change = end_if_overdue(work, load_game(work, begun))
    else:
        stored = load_game(work, begun)
        change = advance(stored, replace(stored.game, difficulty=difficulty), work.now)
    return Change(change.answer, [*note_visit(work, player), *change.writes])


def _new_game(
    work: Work, player: Player, setup: GameSetup, difficulty: Difficulty
) -> Change[StoredGame]:
    if setup.deadline and setup.deadline <= work.now:
        raise RefusedError("game_over", "Time is up.")
    game = Game(setup.variant, setup.deal.secrets, setup.deal.pool, difficulty)
    record = GameRecord(
        id=dated_id(work.now),
        player_id=player.id,
        contest=setup.contest.key,
        round=setup.round,
        variant=setup.variant.name,
        language=setup.language,
        mode=setup.mode.value,
        date=setup.date,
        ranked=setup.ranked,
        secrets=" ".join(game.dealt),
        pool=game.pool.digest,
        started_at=work.now,
        deadline=setup.deadline,
        **games.state_of(game, work.now),
    )

    def store(work: Work) -> None:
        if not games.add(work.db, record):
            raise StaleError

    return Change(StoredGame(record, setup.contest, game), [store])
