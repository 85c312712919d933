"""Who is ahead, and whose place may be shown."""

from collections.abc import Sequence
from typing import NamedTuple

from lunisol.app.ranking import ranks
from lunisol.features.rooms.queries.seats import Progress
from lunisol.features.rooms.types import Scores

TOP_FEW = 5


class Standing(NamedTuple):
    """Unless it is `public`, only its player and the teachers' results have its rank and score."""

    seat: Progress
    rank: int | None
    public: bool


def standings(seats: Sequence[Progress], scores: Scores) -> list[Standing]:
    """The public ones best first, then the others in order of arrival, which tells nothing."""
    ranked = sorted((it for it in seats if it.ranked), key=_merit)
    rank_of = dict(zip((it.number for it in ranked), ranks(list(map(_merit, ranked))), strict=True))
    placed = [
        Standing(it, rank := rank_of.get(it.number), _is_public(it, rank, scores)) for it in seats
    ]
    return sorted(placed, key=lambda it: it.rank if it.public and it.rank else len(seats) + 1)


def _merit(seat: Progress) -> tuple[int, ...]:
    """Time comes last. Guesses come before it, since a score stops falling at 1."""
    return -seat.score, -seat.solved, seat.guesses, seat.milliseconds


def _is_public(seat: Progress, rank: int | None, scores: Scores) -> bool:
    if scores == "top":
        return rank is not None and rank <= TOP_FEW and seat.score > 0
    return scores == "all"
