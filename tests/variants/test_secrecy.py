"""Two secrets that give the same disclosed clues give the same views, refusals and hints."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lunisol.rules.game import Game
from lunisol.rules.lexicon import Lexicon
from lunisol.rules.pool import Pool
from lunisol.rules.refusal import RefusedError
from lunisol.variants import VARIANTS
from tests.variants.games import as_move

WORDS = ["".join(letters) for letters in product("abcde", repeat=3)]
POOL = Pool(WORDS[::2])
LEXICON = Lexicon("abcde", lambda word: not word.endswith("e"))
tokens = st.sampled_from([*WORDS, "a", "ab", "abcd", "ax", *["!reveal", "!hint"] * 15])


def observe(game, moves):
    """All that a player learns, move by move, until the game ends."""
    seen = [game.view]
    for move in moves:
        try:
            game = game.play(move, LEXICON)
        except RefusedError as refusal:
            seen.append((refusal.code, refusal.detail, refusal.facts))
            continue
        if game.view.ending:
            break
        seen.append(game.view)
    return seen, game


def disclosed(game, secret):
    """The clues, worked out apart from the view that is under test."""
    disclose = game.variant.disclosure(as_move("!reveal") in game.moves)
    return [disclose(secret, move.word) for move in game.moves if move.word]


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
@given(data=st.data(), moves=st.lists(tokens.map(as_move), min_size=1, max_size=5))
def test_nothing_tells_apart_secrets_with_the_same_clues(variant, data, moves):
    boards = variant.board_counts[0]
    dealt = data.draw(st.permutations(list(POOL)))[:boards]
    difficulty = data.draw(st.sampled_from(variant.difficulties))
    seen, game = observe(Game(variant, tuple(dealt), POOL, difficulty), moves)

    twins = [
        word
        for word in POOL
        if word not in dealt and disclosed(game, word) == disclosed(game, dealt[0])
    ]
    for twin in twins[:4]:
        assert observe(Game(variant, (twin, *dealt[1:]), POOL, difficulty), moves)[0] == seen
