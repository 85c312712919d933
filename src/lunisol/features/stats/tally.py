"""Adding finished games up into figures and a chart."""

import math
from collections import Counter
from dataclasses import dataclass, field

from lunisol.features.stats.types import Bar, Chart, Figures, Imported
from lunisol.rules.variant import Variant

_MOST_BARS = 10


@dataclass
class Tally:
    played: int = 0
    won: int = 0
    guesses: Counter[int] = field(default_factory=Counter)
    scores: Counter[int] = field(default_factory=Counter)

    def add(self, won: bool, guesses: int, score: int, times: int = 1) -> None:
        self.played += times
        self.scores[score] += times
        if won:
            self.won += times
            self.guesses[guesses] += times

    def add_imported(self, imported: Imported) -> None:
        self.played += imported.played
        self.won += imported.won
        self.guesses += Counter(dict(enumerate(imported.guesses, 1)))

    def figures(self) -> Figures:
        return Figures(
            played=self.played,
            won=self.won,
            best_guesses=min(self.guesses, default=None),
            average_guesses=_mean(self.guesses),
            best_score=max(self.scores, default=None),
            average_score=_mean(self.scores),
        )

    def chart(self, variant: Variant) -> Chart:
        """Of guesses, unless aids have a price, when they no longer tell how a game went."""
        limit = most_guesses(variant)
        if variant.prices(variant.lengths(None)[0]):
            return Chart("score", _bars(self.scores, _score_bands(variant.score(1, limit, 0))))
        return Chart("guesses", _bars(self.guesses, _guess_bands(variant.board_counts[0], limit)))


def most_guesses(variant: Variant) -> int:
    boards = variant.board_counts[0]
    return max(variant.max_guesses(length, boards) for length in variant.lengths(None))


def _guess_bands(fewest: int, most: int) -> list[range]:
    """One for each number, but the last takes all that would not fit."""
    last = min(most, fewest + _MOST_BARS - 1)
    return [*(range(each, each + 1) for each in range(fewest, last)), range(last, most + 1)]


def _score_bands(top: int) -> list[range]:
    width = math.ceil(top / _MOST_BARS)
    return [range(max(1, high - width + 1), high + 1) for high in range(top, 0, -width)]


def _bars(counts: Counter[int], bands: list[range]) -> list[Bar]:
    return [Bar(band[0], band[-1], sum(counts[value] for value in band)) for band in bands]


def _mean(counts: Counter[int]) -> float | None:
    if not counts:
        return None
    return round(sum(value * times for value, times in counts.items()) / counts.total(), 2)
