"""Games without their letters, for the big screen."""

from functools import lru_cache

from lunisol.features.play import decode_moves
from lunisol.rules.marking import RANK, Clue
from lunisol.variants import VARIANTS

_LATEST_ROWS = 13  # All of them, but in Moons and Suns.


@lru_cache(maxsize=4096)  # From one view to the next, only a few players have moved.
def letterless(variant: str, secrets: str, moves: str) -> tuple[int, list[list[str]]]:
    """The number of guesses, and each board's rows. No aid that a player took shows in them."""
    disclose = VARIANTS[variant].disclosure(revealed=False)
    guesses = [move.word for move in decode_moves(moves) if move.word]
    boards = []
    for secret in secrets.split():
        own = guesses[: guesses.index(secret) + 1] if secret in guesses else guesses
        boards.append([_digits(disclose(secret, guess)) for guess in own[-_LATEST_ROWS:]])
    return len(guesses), boards


def counts_only(variant: str) -> bool:
    return VARIANTS[variant].disclosure(revealed=False)("a", "a").marks is None


def _digits(clue: Clue) -> str:
    if clue.marks is None:
        return "2" * clue.exact + "1" * clue.near
    return "".join(str(RANK[mark]) for mark in clue.marks)
