"""The entry point."""

import importlib
import pkgutil
import sys

import typer

from lunisol.cli import commands
from lunisol.cli.errors import CommandError
from lunisol.rules.refusal import RefusedError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def lunisol() -> None:
    """Word games for a family, an office or a school."""


for module in pkgutil.iter_modules(commands.__path__, f"{commands.__name__}."):
    app.add_typer(importlib.import_module(module.name).app)


def main() -> None:
    try:
        app(prog_name="lunisol")
    except (CommandError, RefusedError) as error:
        sys.exit(f"lunisol: {error}")
