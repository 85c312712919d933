"""`lunisol solve`: help with a game that is being played anywhere."""

import contextlib
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from lunisol.cli import solving
from lunisol.cli.options import Lang
from lunisol.cli.solving import SOLVABLE_NAMES, AsJson, Hard, Strict
from lunisol.library.vocabulary import find_language
from lunisol.rules.lexicon import SECRET_LENGTHS
from lunisol.rules.refusal import RefusedError

if TYPE_CHECKING:
    from lunisol.cli.outside_game import OutsideGame

app = typer.Typer()

_INSTRUCTIONS = (
    "Type a guess and its clue, such as crane:.nE.. (E exact, n near, . absent; pasted emoji work "
    "too) or dear:1,0 (Suns, Moons). Type undo to take a row back, or quit."
)


@app.command()
def solve(
    rows: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[GUESS:CLUE]...",
            help="Such as crane:.nE.. (E exact, n near, . absent; or pasted emoji), or dear:1,0 "
            "(Suns, Moons). With none, rows are read one a line.",
        ),
    ] = None,
    variant: Annotated[
        str | None, typer.Option(help=f"{SOLVABLE_NAMES}. By default, the clues tell.")
    ] = None,
    lang: Lang = "en",
    length: Annotated[
        int | None,
        typer.Option(min=SECRET_LENGTHS[0], max=SECRET_LENGTHS[-1], help="The answer's length."),
    ] = None,
    hard: Hard = False,
    strict: Strict = False,
    list_all: Annotated[bool, typer.Option("--all", help="List every word left.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show the words that fit some clues, and the best next guesses."""
    from lunisol.cli.advice_text import show_advice
    from lunisol.cli.outside_game import OutsideGame

    rules = None if variant is None else solving.solvable_variant(variant)
    game = OutsideGame(find_language(lang), rules, length, hard, strict)
    show = partial(show_advice, list_all=list_all, as_json=as_json)
    if rows:
        show(game.with_rows(rows))
    else:
        _advise_line_by_line(game, show)


def _advise_line_by_line(game: "OutsideGame", show: Callable[["OutsideGame"], None]) -> None:
    """A refused row is left out. If nobody was there to see that, the exit status says so."""
    show(game)
    refused = False
    for line in _lines():
        try:
            changed = game.undone() if line.lower() == "undo" else game.with_rows([line])
            show(changed)
        except RefusedError as refusal:
            typer.echo(f"{refusal} That line was left out.", err=True)
            refused = True
            continue
        if (game := changed).solved:
            break
    if refused and not sys.stdin.isatty():
        raise typer.Exit(1)


def _lines() -> Iterator[str]:
    for line in _prompted() if sys.stdin.isatty() else _piped():
        if line.strip().lower() in ("quit", "exit"):
            return
        if line.strip():
            yield line.strip()


def _piped() -> Iterator[str]:
    from lunisol.solver.typed_rows import LONGEST_ROW

    for line in sys.stdin.buffer:
        yield line[: 4 * LONGEST_ROW + 4].decode("utf-8-sig", "replace")


def _prompted() -> Iterator[str]:
    with contextlib.suppress(ImportError):
        import readline  # noqa: F401  Gives `input` its editing keys and history.
    typer.echo(f"\n{_INSTRUCTIONS}", err=True)
    with contextlib.suppress(EOFError):
        while True:
            yield input("\n> " if sys.stdout.isatty() else "")
