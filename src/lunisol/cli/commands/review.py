"""`lunisol review`: how well a game was played."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from lunisol.cli import solving
from lunisol.cli.errors import CommandError
from lunisol.cli.options import Lang
from lunisol.cli.solving import SOLVABLE, SOLVABLE_NAMES, AsJson, Hard, Strict
from lunisol.library.vocabulary import answer_pool, dictionary_pool, find_language, lexicon
from lunisol.rules.game import Game
from lunisol.rules.lexicon import SECRET_LENGTHS
from lunisol.rules.moves import Move, MoveKind
from lunisol.rules.pool import Pool
from lunisol.rules.refusal import RefusedError
from lunisol.rules.view import Status
from lunisol.words.language import Language

app = typer.Typer()

_AIDS = {f"+{kind}": Move(kind) for kind in (MoveKind.REVEAL, MoveKind.HINT)}


@app.command()
def review(
    guesses: Annotated[
        list[str],
        typer.Argument(metavar="GUESS...", help="In order, with +reveal or +hint where taken."),
    ],
    answer: Annotated[str, typer.Option(metavar="WORD", help="The game's secret word.")],
    variant: Annotated[str, typer.Option(help=f"{SOLVABLE_NAMES}.")] = SOLVABLE[0].name,
    lang: Lang = "en",
    hard: Hard = False,
    strict: Strict = False,
    as_json: AsJson = False,
) -> None:
    """Score each guess of a game for skill and luck, beside the best guess."""
    rules, language = solving.solvable_variant(variant), find_language(lang)
    difficulty = solving.difficulty_of(rules, hard=hard, strict=strict)
    secret = language.normalise(answer)
    pool = _pool_of(secret, language)
    game = _played(Game(rules, (secret,), pool, difficulty), guesses, language)
    with solving.spinner():
        from lunisol.solver.position import Setup
        from lunisol.solver.review import review as review_game
        from lunisol.terminal.review_text import render_review

        report = review_game(game, Setup(rules, language, pool, difficulty))
    if as_json:
        typer.echo(json.dumps(asdict(report)))
    else:
        solving.open_console().print(render_review(report))


def _pool_of(secret: str, language: Language) -> Pool:
    try:
        lexicon(language).check(secret, SECRET_LENGTHS)
    except RefusedError as refusal:
        raise CommandError(f"--answer: {refusal}") from None
    if secret in (answers := answer_pool(language, len(secret))):
        return answers
    typer.echo(f"“{secret}” is not on the answer list, so every word counts as possible.", err=True)
    return dictionary_pool(language, len(secret))


def _played(game: Game, typed: list[str], language: Language) -> Game:
    """A game that stops short of its answer was resigned."""
    for text in typed:
        word = language.normalise(text)
        move = _AIDS.get(word, Move(MoveKind.GUESS, word))
        try:
            game = game.play(move, lexicon(language))
        except RefusedError as refusal:
            place = word if word in _AIDS else f"guess {game.view.guesses_made + 1}, {text[:70]!r}"
            raise CommandError(f"{place}: {refusal}") from None
    if game.view.status is Status.PLAYING:
        return game.play(Move(MoveKind.RESIGN), lexicon(language))
    return game
