"""Tiny languages, and perfect play in them by brute force over the plain rules."""

from functools import cache

from lunisol.rules.difficulty import first_breach
from lunisol.rules.marking import partition
from lunisol.rules.pool import Pool
from lunisol.rules.view import Difficulty
from lunisol.solver.position import Setup
from lunisol.variants import VARIANTS


class Words(frozenset):
    def __iter__(self):
        return iter(sorted(super().__iter__()))

    def of_length(self, length):
        return (word for word in self if len(word) == length)


class ToyLanguage:
    code = "toy"

    def __init__(self, answers, others=(), blocked=()):
        self.guesses = Words({*answers, *others})
        self._answers = tuple(sorted(answers))
        self.is_blocked = frozenset(blocked).__contains__

    def answers(self):
        return self._answers


def limited(name, guesses):
    """A variant with another number of guesses."""
    overrides = {"max_guesses": lambda self, length, boards: guesses}
    return type("Limited", (type(VARIANTS[name]),), overrides)()


def toy_setup(answers, others=(), *, variant="classic", limit=6, difficulty="normal", **more):
    """The pool is the answers of the first one's length, unless `pool` is given."""
    language = ToyLanguage(answers, others, more.pop("unfit", ()))
    pool = more.pop("pool", [word for word in answers if len(word) == len(answers[0])])
    return Setup(limited(variant, limit), language, Pool(pool), Difficulty(difficulty), **more)


def legal_guesses(position):
    setup = position.setup
    return [
        word
        for word in setup.language.guesses
        if (setup.variant.any_length or len(word) == setup.pool.length)
        and not first_breach(setup.difficulty, position.rows, word)
    ]


def true_worth(position, guess):
    """The answers lost and the guesses made, over all answers, when losses are avoided first."""
    known = {}

    def after(position, words, guess):
        lost, total = 0, len(words)
        for group in partition(words, guess, position.disclose).values():
            if group != [guess]:
                more_lost, more = best(position.after(guess, group[0]), tuple(group))
                lost, total = lost + more_lost, total + more
        return lost, total

    def best(position, words):
        if position.guesses_left == 0:
            return len(words), 0
        if len(words) == 1:
            return 0, 1
        legal = tuple(legal_guesses(position))
        key = words, legal, position.guesses_left
        if key not in known:
            useful = (
                word for word in legal if word in words or splits(position.disclose, words, word)
            )
            known[key] = min(after(position, words, word) for word in useful)
        return known[key]

    return after(position, tuple(position.setup.pool.words(position.possible())), guess)


@cache
def splits(disclose, words, guess):
    return len(partition(words, guess, disclose)) > 1
