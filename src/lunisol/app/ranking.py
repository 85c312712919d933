"""The one rule for ties."""

from collections.abc import Hashable, Sequence


def ranks(scores: Sequence[Hashable]) -> list[int]:
    """For scores that come best first. Equal ones share a rank and use up places: 1, 2, 2, 4."""
    first_place: dict[Hashable, int] = {}
    return [first_place.setdefault(score, place) for place, score in enumerate(scores, 1)]
