"""Who found and missed which words. It reads one assignment's games, and replays none."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from statistics import fmean

from lunisol.app.work import Work
from lunisol.features.assignments.access import in_class
from lunisol.features.assignments.dates import today_in
from lunisol.features.assignments.progress import view_of
from lunisol.features.assignments.queries import assignments, attempts
from lunisol.features.assignments.queries.attempts import Attempt
from lunisol.features.assignments.types import (
    GameResult,
    Misspelling,
    PupilFigures,
    Report,
    WordFigures,
)
from lunisol.features.assignments.words import playable
from lunisol.features.classes import as_teacher, pupils_of
from lunisol.features.players import Player
from lunisol.rules.marking import mark
from lunisol.rules.variant import Variant
from lunisol.rules.view import Status
from lunisol.variants import VARIANTS
from lunisol.words.language import Language, load_language
from lunisol.words.lists import Entry

MOST_NAMED = 5
_LIKENESS = 0.6  # Two letters of three, or three of five, in the same order.


def report(work: Work, player: Player, class_id: str, assignment_id: str) -> Report:
    school_class = as_teacher(work, player, class_id)
    assignment = in_class(work, school_class, assignment_id)
    assigned = assignments.pupil_ids(work.db, assignment)
    by_word: dict[str, list[Attempt]] = {it.word: [] for it in playable(work, assignment)}
    played = [
        it
        for it in attempts.of_assignment(work.db, assignment.key)
        if it.pupil in assigned and it.word in by_word and it.status
    ]
    for it in played:
        by_word[it.word].append(it)
    variant = VARIANTS[assignment.variant]
    entries = assignments.entries(work.db, assignment.id, only=list(by_word))
    words = [_word_figures(it, by_word[it.word], variant) for it in entries]
    started = {it.pupil for it in played}
    found = Counter(it.pupil for it in played if it.status is Status.WON)
    return Report(
        assignment=view_of(work, assignment, today_in(work, school_class)),
        pupils=[
            PupilFigures(it.id, it.name, it.id in started, found[it.id])
            for it in pupils_of(work, class_id)
            if it.id in assigned
        ],
        words=words,
        hardest=_hardest(words),
        misspellings=_misspellings(played, load_language(assignment.language)),
        results=[_result(it) for it in played],
    )


def _result(it: Attempt) -> GameResult:
    marks = [mark(it.word, guess) for guess in it.guesses]
    return GameResult(it.pupil, it.word, it.status or Status.LOST, it.guesses, marks)


def _word_figures(entry: Entry, played: Sequence[Attempt], variant: Variant) -> WordFigures:
    first: dict[str, Attempt] = {}
    for it in played:
        if it.status is not Status.PLAYING:
            first.setdefault(it.pupil, it)
    loss = variant.max_guesses(len(entry.word), 1) + 1
    costs = [len(it.guesses) if it.status is Status.WON else loss for it in first.values()]
    average = round(fmean(costs), 1) if costs else None
    return WordFigures(
        entry.word, entry.spelling, entry.clue, len(first), costs.count(loss), average
    )


def _hardest(words: Iterable[WordFigures]) -> list[str]:
    """Those that most pupils missed, and then that took most guesses."""
    hard = [it for it in words if it.average and it.average > 1]
    hard.sort(key=lambda it: (it.missed, it.average), reverse=True)
    return [it.word for it in hard[:MOST_NAMED]]


def _misspellings(played: Iterable[Attempt], language: Language) -> list[Misspelling]:
    pupils = defaultdict[tuple[str, str], set[str]](set)
    for it in played:
        for guess in it.guesses:
            pupils[it.word, guess].add(it.pupil)
    commonest: list[Misspelling] = []
    for word, guess in sorted(pupils, key=lambda pair: (-len(pupils[pair]), pair)):
        if _misspells(guess, word, language):
            commonest.append(Misspelling(word, guess, len(pupils[word, guess])))
        if len(commonest) == MOST_NAMED:
            break
    return commonest


def _misspells(guess: str, word: str, language: Language) -> bool:
    """Another real word is a guess like any other, unless only its accents differ."""
    plain_guess, plain_word = language.normalise(guess), language.normalise(word)
    if plain_guess == plain_word:
        return guess != word
    if plain_guess in language.guesses:
        return False
    return SequenceMatcher(None, plain_guess, plain_word).ratio() >= _LIKENESS
