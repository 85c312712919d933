"""Which strings are words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from lunisol.rules.refusal import RefusedError

SECRET_LENGTHS = range(3, 13)
GUESS_LENGTHS = range(1, 65)

_MOST_LETTERS_NAMED = 8


@dataclass(frozen=True)
class Lexicon:
    alphabet: str
    knows: Callable[[str], bool]

    def check(self, word: str, lengths: Sequence[int]) -> None:
        """Refuse a normalised word for its letters, then its length, then for being unknown."""
        self.check_spelling(word, lengths)
        if not self.knows(word):
            raise RefusedError("not_a_word", f"“{word}” is not in the dictionary.")

    def check_spelling(self, word: str, lengths: Sequence[int]) -> None:
        if strangers := sorted(set(word).difference(self.alphabet))[:_MOST_LETTERS_NAMED]:
            named = ", ".join(map(repr, strangers))
            raise RefusedError(
                "bad_letters", f"Not in this game's alphabet: {named}.", letters="".join(strangers)
            )
        if len(word) not in lengths:
            wanted = f"{lengths[0]} to {lengths[-1]}" if len(lengths) > 1 else lengths[0]
            raise RefusedError(
                "wrong_length",
                f"The word must have {wanted} letters, not {len(word):,}.",
                length=lengths[0] if len(word) < lengths[0] else lengths[-1],
            )
