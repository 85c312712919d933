"""A pupil's next game: every word once, and then the missed ones until they are found."""

from collections.abc import Sequence

from lunisol.app.work import Change, StaleError, Work
from lunisol.features.assignments.access import no_such_assignment, set_for
from lunisol.features.assignments.contest import AssignmentContest
from lunisol.features.assignments.dates import deadline_of, phase_of, today_in
from lunisol.features.assignments.queries import assignments, attempts
from lunisol.features.assignments.queries.attempts import Attempt
from lunisol.features.assignments.words import playable
from lunisol.features.classes import class_of
from lunisol.features.play import GameOptions, GameSetup, keep_pool
from lunisol.features.players import Player
from lunisol.rules.choices import choose
from lunisol.rules.dealing import Deal, Dice
from lunisol.rules.pool import Pool
from lunisol.rules.refusal import RefusedError
from lunisol.rules.variant import Mode
from lunisol.rules.view import Difficulty, Status
from lunisol.variants import VARIANTS


def assignment_setup(
    work: Work, player: Player, asked: GameOptions, assignment_id: str
) -> Change[GameSetup]:
    assignment, school_class = set_for(work, player, assignment_id), class_of(work, player)
    phase = phase_of(assignment, today_in(work, school_class))
    if phase == "coming":
        raise no_such_assignment()
    if phase == "closed":
        raise RefusedError("assignment_closed", f"This assignment ended on {assignment.ends}.")
    choose("difficulty", asked.difficulty, [Difficulty.NORMAL])
    words = [it.word for it in playable(work, assignment)]
    played = attempts.of_assignment(work.db, assignment.key, player.id)
    if played and played[-1].status is Status.PLAYING:
        number, word = played[-1].round, played[-1].word
    else:
        number, word = len(played) + 1, next_word(work.dice, words, played)
    pool = Pool({word, *(it for it in words if len(it) == len(word))})
    setup = GameSetup(
        contest=AssignmentContest(assignment.id),
        variant=VARIANTS[choose("variant", asked.variant, [assignment.variant])],
        language=choose("language", asked.language, [assignment.language]),
        mode=Mode.ASSIGNMENT,
        deal=Deal((word,), pool),
        round=number,
        deadline=deadline_of(work, school_class, assignment),
    )

    def hold(work: Work) -> None:
        """Or a game could outlive its assignment, or miss a change of its last day."""
        if assignments.find(work.db, assignment.id, hold=True) != assignment:
            raise StaleError

    return Change(setup, [hold, *keep_pool(work, pool)])


def next_word(dice: Dice, words: Sequence[str], played: Sequence[Attempt]) -> str:
    """An untried word at random, or else the one that was missed longest ago."""
    latest = {it.word: it for it in played if it.status}
    if untried := [word for word in words if word not in latest]:
        return untried[dice.randrange(len(untried))]
    if missed := [latest[word] for word in words if latest[word].status is not Status.WON]:
        return min(missed, key=lambda it: it.round).word
    raise RefusedError("assignment_done", "You have found every word of this assignment.")
