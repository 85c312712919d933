"""One date's puzzle, as a contest."""

import datetime as dt
from dataclasses import dataclass
from typing import Self

from lunisol.app.work import Work
from lunisol.features.daily.periods import is_settled
from lunisol.features.daily.queries import deals, outcomes
from lunisol.features.daily.tables import puzzle_key
from lunisol.features.play import Contest, ContestResults


@dataclass(frozen=True)
class Puzzle(Contest):
    """`series` is `DAILY` for the one that the whole server shares."""

    series: str
    variant: str
    language: str
    date: dt.date

    @classmethod
    def from_key(cls, key: str) -> Self:
        series, date, variant, language = key.rsplit("/", 3)
        return cls(series, variant, language, dt.date.fromisoformat(date))

    @property
    def key(self) -> str:
        return puzzle_key(self.series, self.variant, self.language, self.date)

    def results(self, work: Work) -> ContestResults:
        answers = deals.dealt_words(work.db, self)
        counts = outcomes.of_puzzle(work.db, self.key)
        return ContestResults(
            self.variant, self.language, answers, counts, (), is_settled(work, self.date)
        )
