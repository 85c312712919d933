"""Two secrets that give the same disclosed clues give the same views, refusals and hints."""

import copy
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lunisol.rules.game import Game
from lunisol.rules.lexicon import Lexicon
from lunisol.rules.marking import counts_clue, marks_clue
from lunisol.rules.pool import Pool
from lunisol.rules.refusal import RefusedError
from lunisol.variants import VARIANTS
from tests.variants.games import as_move

WORDS = ["".join(letters) for letters in product("abcde", repeat=3)]
POOL = Pool(WORDS[::2])
LEXICON = Lexicon("abcde", lambda word: not word.endswith("e"))
tokens = st.sampled_from([*WORDS, "a", "ab", "abcd", "ax", *["!reveal", "!hint"] * 15])


def attempt(game, move):
    """The game after a move, and all that the player learns from making it."""
    try:
        game = game.play(move, LEXICON)
    except RefusedError as refusal:
        return game, (refusal.code, refusal.detail, refusal.facts)
    return game, game.view


def observe(game, moves):
    seen = [game.view]
    for move in moves:
        game, learned = attempt(game, move)
        seen.append(learned)
    return seen


def twins(game, board):
    """The words that could as well be a board's secret, by the rules and not by the variant."""
    counts_only = game.variant.name == "suns" and as_move("!reveal") not in game.moves
    clue = counts_clue if counts_only else marks_clue
    guesses = [move.word for move in game.moves if move.word]
    secrets = game.variant.secrets(game.dealt, guesses, POOL)
    alike = (it for it in POOL if all(clue(it, by) == clue(secrets[board], by) for by in guesses))
    return [word for word in alike if word not in secrets]


def with_secret(game, board, word):
    """Also replaces the secret of a variant that chooses its own, as the adversary does."""

    def swapped(words):
        return (*words[:board], word, *words[board + 1 :])

    variant = copy.copy(game.variant)
    variant.secrets = lambda *facts: swapped(game.variant.secrets(*facts))
    return replace(game, variant=variant, dealt=swapped(game.dealt))


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
@given(data=st.data(), offered=st.lists(tokens.map(as_move), min_size=1, max_size=5))
def test_nothing_tells_apart_secrets_with_the_same_clues(variant, data, offered):
    dealt = tuple(data.draw(st.permutations(list(POOL)))[: variant.board_counts[0]])
    board = data.draw(st.sampled_from(range(len(dealt))))
    start = game = Game(variant, dealt, POOL, data.draw(st.sampled_from(variant.difficulties)))
    moves = []
    for move in offered:  # A move that would give the secret away is passed over.
        following, _ = attempt(game, move)
        if twins(following, board) and not following.view.ending:
            game = following
            moves.append(move)

    first, *others = twins(game, board)
    for twin in (first, *others[-3:]):
        assert observe(with_secret(start, board, twin), moves) == observe(start, moves)
