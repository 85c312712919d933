"""Measuring a strategy: one game against every answer."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from lunisol.library.games import Game
from lunisol.library.vocabulary import answer_pool, find_language
from lunisol.rules import game as rules
from lunisol.rules.choices import choose
from lunisol.rules.lexicon import SECRET_LENGTHS
from lunisol.rules.pool import Pool
from lunisol.rules.refusal import RefusedError, invalid
from lunisol.rules.variant import Variant
from lunisol.rules.view import Status, View
from lunisol.variants import find_variant

Guesser = Callable[[View], str]


@dataclass(frozen=True)
class Scorecard:
    """`games` has the last view of each game, in the order of the answers."""

    games: tuple[View, ...] = field(repr=False)

    @property
    def distribution(self) -> dict[int, int]:
        """How many games were won on each guess."""
        return dict(sorted(Counter(game.guesses_made for game in self._wins).items()))

    @property
    def won(self) -> int:
        return len(self._wins)

    @property
    def mean_guesses(self) -> float | None:
        """Over the games that were won, if any."""
        return fmean(game.guesses_made for game in self._wins) if self._wins else None

    @property
    def mean_score(self) -> float:
        """Over all games. A loss scores 0."""
        return fmean(game.score for game in self.games)

    def __str__(self) -> str:
        pace = f" in {self.mean_guesses:.3f} guesses on average" if self._wins else ""
        return f"Won {self.won:,} of {len(self.games):,}{pace}; mean score {self.mean_score:.3f}."

    @property
    def _wins(self) -> list[View]:
        return [game for game in self.games if game.status is Status.WON]


def list_words(
    language: str = "en", length: int | None = None, *, answers: bool = False
) -> list[str]:
    """The words that may be guessed, or only those that may be dealt, in code point order."""
    words = find_language(language)
    if answers:
        return list(words.answers(length))
    return list(words.guesses if length is None else words.guesses.of_length(length))


def score_guesser(
    guesser: Guesser,
    variant: str = "classic",
    language: str = "en",
    *,
    length: int | None = None,
    boards: int | None = None,
    difficulty: str = "normal",
    answers: Iterable[str] | None = None,
) -> Scorecard:
    """Play every answer, or only `answers`, asking `guesser` for a word at each turn.

    The guesser is shown the view and nothing else. If its word is refused, so is the whole run.
    """
    rules_of_play, words = find_variant(variant), find_language(language)
    count = choose("number of boards", boards, rules_of_play.board_counts)
    chosen = choose("difficulty", difficulty, rules_of_play.difficulties)
    lengths: Sequence[int] = rules_of_play.lengths(None)
    if length is not None:
        lengths = [choose("length", length, SECRET_LENGTHS)]
    pools = {each: answer_pool(words, each) for each in lengths}
    if answers is None:
        answers = (word for pool in pools.values() for word in pool)
    deals = list(_deals(rules_of_play, pools, map(words.normalise, answers), count))
    if not deals:
        raise invalid("There are no answers to play.")
    # In order, one game's answer would tell a guesser with a memory the next game's.
    endings = {
        at: _play_out(Game(rules.Game(rules_of_play, *deals[at], chosen), words), guesser)
        for at in random.Random(0).sample(range(len(deals)), len(deals))
    }
    return Scorecard(tuple(endings[at] for at in range(len(deals))))


def _deals(
    variant: Variant, pools: dict[int, Pool], answers: Iterable[str], boards: int
) -> Iterator[tuple[tuple[str, ...], Pool]]:
    """Each answer on the first board, with the same companions on every run."""
    seen = set()
    for answer in answers:
        pool = pools.get(len(answer))
        if pool is None or answer not in pool:
            raise invalid(f"{answer[:40]!r} is not one of this game's answers.")
        drawn = (pool[at] for at in random.Random(answer).sample(range(len(pool)), boards))
        dealt = (answer, *(word for word in drawn if word != answer))[:boards]
        # A variant that ignores the deal has only one game to offer.
        if (secrets := variant.secrets(dealt, (), pool)) not in seen:
            seen.add(secrets)
            yield dealt, pool


def _play_out(game: Game, guesser: Guesser) -> View:
    while game.view.status is Status.PLAYING:
        word = guesser(game.view)
        if not isinstance(word, str):
            raise TypeError(f"A guesser returns a word, not {type(word).__name__}.")
        try:
            game = game.guess(word)
        except RefusedError as refusal:
            before = [row.word for row in max((it.rows for it in game.view.boards), key=len)]
            refusal.add_note(f"The guesser chose {word[:70]!r} after {before}.")
            raise
    return game.view
