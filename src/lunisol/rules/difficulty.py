"""What the hard and strict difficulties ask of a guess."""

from collections import Counter
from collections.abc import Iterator, Sequence

from lunisol.rules.marking import Mark
from lunisol.rules.refusal import RefusedError
from lunisol.rules.view import Difficulty, Row


def first_breach(difficulty: Difficulty, rows: Sequence[Row], word: str) -> RefusedError | None:
    """Why the difficulty forbids this word after these rows, or None if it allows it."""
    breaches = (
        breach
        for rule in _RULES[difficulty]
        for row in reversed(rows)  # The latest row is the one in the player's mind.
        for breach in rule(row, word)
    )
    return next(breaches, None)


def _exact_letters_stay(row: Row, word: str) -> Iterator[RefusedError]:
    for position, letter, mark in _marked(row):
        if mark is Mark.EXACT and word[position - 1] != letter:
            detail = f"Letter {position} must be {_shown(letter)}."
            yield _breach(detail, "position", letter, position=position)


def _found_letters_are_used(row: Row, word: str) -> Iterator[RefusedError]:
    for letter, count in _found(row).items():
        if word.count(letter) < count:
            times = f" {count} times" if count > 1 else ""
            detail = f"The guess must contain {_shown(letter)}{times}."
            yield _breach(detail, "count", letter, count=count)


def _absent_letters_are_left_out(row: Row, word: str) -> Iterator[RefusedError]:
    found = _found(row)
    for _, letter, mark in _marked(row):
        if mark is Mark.ABSENT and word.count(letter) > (count := found[letter]):
            detail = f"The word has {f'only {count}' if count else 'no'} {_shown(letter)}."
            yield _breach(detail, "too_many", letter, count=count)


def _misplaced_letters_move(row: Row, word: str) -> Iterator[RefusedError]:
    for position, letter, mark in _marked(row):
        if mark is not Mark.EXACT and word[position - 1] == letter:
            detail = f"Letter {position} can't be {_shown(letter)}."
            yield _breach(detail, "not_position", letter, position=position)


_HARD = (_exact_letters_stay, _found_letters_are_used)
_RULES = {
    Difficulty.NORMAL: (),
    Difficulty.HARD: _HARD,
    Difficulty.STRICT: (*_HARD, _absent_letters_are_left_out, _misplaced_letters_move),
}


def _marked(row: Row) -> Iterator[tuple[int, str, Mark]]:
    return ((at + 1, row.word[at], mark) for at, mark in enumerate(row.marks or ()))


def _found(row: Row) -> Counter[str]:
    return Counter(letter for _, letter, mark in _marked(row) if mark is not Mark.ABSENT)


def _shown(letter: str) -> str:
    """In capitals, unless that makes two letters of one, as with ß."""
    return letter.upper() if len(letter.upper()) == 1 else letter


def _breach(detail: str, rule: str, letter: str, **facts: int) -> RefusedError:
    return RefusedError("breaks_clues", detail, rule=rule, letter=letter, **facts)
