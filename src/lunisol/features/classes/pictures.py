"""The pictures that stand in for a pupil's password."""

import secrets
from collections.abc import Iterable, Iterator

PICTURES = (
    *("cat", "fish", "frog", "butterfly"),
    *("apple", "banana", "carrot", "ice-cream"),
    *("car", "boat", "rocket", "house"),
    *("sun", "tree", "flower", "ball"),
)
_IN_A_SECRET = 3


def unused_pictures(taken: Iterable[str]) -> Iterator[str]:
    """No two pupils of a class have the same, so that tapping a wrong name never lets one in."""
    used, dice = set(taken), secrets.SystemRandom()
    while True:
        drawn = " ".join(dice.sample(PICTURES, _IN_A_SECRET))
        if drawn not in used:
            used.add(drawn)
            yield drawn
