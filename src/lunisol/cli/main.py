"""The entry point."""

import importlib
import pkgutil
import sys

import typer

from lunisol.cli import commands, streams
from lunisol.cli.errors import CommandError
from lunisol.rules.refusal import RefusedError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def lunisol() -> None:
    """Word games for a family, an office or a school."""


for module in pkgutil.iter_modules(commands.__path__, f"{commands.__name__}."):
    app.add_typer(importlib.import_module(module.name).app)


def main() -> None:
    streams.prepare()
    try:
        _run()
    except (CommandError, RefusedError) as error:
        sys.exit(f"lunisol: {error}")
    except UnicodeEncodeError:  # Python keeps such bytes as characters that nothing can encode.
        sys.exit("lunisol: an argument has bytes that are not text in this system's encoding")
    except BrokenPipeError:  # The reader has had enough.
        streams.abandon_output()
        sys.exit(1)
    except OSError as error:
        streams.abandon_output()
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(f"lunisol: {place}{error.strerror or error}")


def _run() -> None:
    try:
        app(prog_name="lunisol")
    finally:
        sys.stdout.flush()  # At exit it would be too late to report a failure.
