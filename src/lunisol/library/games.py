"""Playing from Python, with no server."""

from __future__ import annotations

import random
from collections.abc import Sequence

from lunisol.library.sharing import share_writer
from lunisol.library.vocabulary import answer_pool, dictionary_pool, find_language, lexicon
from lunisol.rules import game as rules
from lunisol.rules.choices import choose
from lunisol.rules.dealing import Deal, draw
from lunisol.rules.lexicon import SECRET_LENGTHS
from lunisol.rules.moves import Move, MoveKind
from lunisol.rules.refusal import invalid
from lunisol.rules.share import ShareStyle
from lunisol.rules.view import View
from lunisol.variants import find_variant
from lunisol.words.language import Language


class Game:
    """A game made by `new_game`. Each move returns a new game, or raises `RefusedError`."""

    def __init__(self, game: rules.Game, language: Language) -> None:
        self._game = game
        self._language = language

    @property
    def view(self) -> View:
        """All that the player may know."""
        return self._game.view

    def guess(self, word: str) -> Game:
        return self._after(Move(MoveKind.GUESS, self._language.normalise(word)))

    def reveal(self) -> Game:
        return self._after(Move(MoveKind.REVEAL))

    def hint(self) -> Game:
        return self._after(Move(MoveKind.HINT))

    def resign(self) -> Game:
        return self._after(Move(MoveKind.RESIGN))

    def share(self, style: str = "emoji") -> str:
        """A finished game's share text: "emoji", "contrast" or "words"."""
        chosen = choose("share style", style, tuple(ShareStyle))
        return self._game.share(share_writer(chosen, self._language))

    def _after(self, move: Move) -> Game:
        return Game(self._game.play(move, lexicon(self._language)), self._language)


def new_game(
    variant: str = "classic",
    language: str = "en",
    *,
    secret: str | Sequence[str] | None = None,
    length: int | None = None,
    boards: int | None = None,
    difficulty: str = "normal",
    seed: int | None = None,
) -> Game:
    """Start a game on a random answer, or on `secret`: any dictionary word, or one per board."""
    rules_of_play, words = find_variant(variant), find_language(language)
    if secret is None:
        lengths: Sequence[int] = rules_of_play.lengths(None)
        if length is not None:
            lengths = [choose("length", length, SECRET_LENGTHS)]
        count = choose("number of boards", boards, rules_of_play.board_counts)
        deal = draw(random.Random(seed), [answer_pool(words, each) for each in lengths], count)
    else:
        deal = _deal_chosen(words, [secret] if isinstance(secret, str) else secret)
        choose("number of boards", len(deal.secrets), rules_of_play.board_counts)
        choose("number of boards", boards, [len(deal.secrets)])
        choose("length", length, [deal.pool.length])
    chosen = choose("difficulty", difficulty, rules_of_play.difficulties)
    return Game(rules.Game(rules_of_play, deal.secrets, deal.pool, chosen), words)


def _deal_chosen(language: Language, chosen: Sequence[str]) -> Deal:
    secrets = tuple(map(language.normalise, chosen))
    for secret in secrets:
        lexicon(language).check(secret, SECRET_LENGTHS)
    if len(set(map(len, secrets))) != 1 or len(set(secrets)) != len(secrets):
        raise invalid("The secrets must be different words of one length.")
    pool = answer_pool(language, len(secrets[0]))
    if not all(secret in pool for secret in secrets):
        pool = dictionary_pool(language, pool.length)
    return Deal(secrets, pool)
