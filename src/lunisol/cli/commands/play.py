"""`lunisol play`."""

from typing import Annotated

import typer

from lunisol.cli.storage import DatabaseUrl, DataDir
from lunisol.rules.view import Difficulty
from lunisol.variants import VARIANTS

app = typer.Typer()


@app.command()
def play(
    variant: Annotated[str, typer.Argument(help=f"{', '.join(VARIANTS)}.")] = "classic",
    lang: Annotated[str, typer.Option(metavar="CODE", help="The words' language.")] = "en",
    practice: Annotated[
        bool, typer.Option("--practice", help="Resume the last practice game, or start one.")
    ] = False,
    new: Annotated[bool, typer.Option("--new", help="Start a new practice game.")] = False,
    date: Annotated[
        str | None, typer.Option(metavar="YYYY-MM-DD", help="Play an earlier day's puzzle.")
    ] = None,
    challenge: Annotated[
        str | None, typer.Option(metavar="LINK", help="Play a challenge, on the link's server.")
    ] = None,
    difficulty: Annotated[Difficulty | None, typer.Option(help="Until the first guess.")] = None,
    length: Annotated[int | None, typer.Option(help="Practise with 3 to 12 letters.")] = None,
    boards: Annotated[int | None, typer.Option(help="Practise on so many boards.")] = None,
    server: Annotated[
        str | None, typer.Option(metavar="URL", help="Play on a server, not on this machine.")
    ] = None,
    link: Annotated[
        str | None, typer.Option(metavar="CODE", help="Be the player whose browser gave this code.")
    ] = None,
    plain: Annotated[bool, typer.Option("--plain", help="Read and write plain lines.")] = False,
    no_color: Annotated[bool, typer.Option("--no-color", help="As NO_COLOR does.")] = False,
    interface: Annotated[
        str | None, typer.Option(metavar="CODE", help="The menus' language; yours by default.")
    ] = None,
    layout: Annotated[
        str | None, typer.Option(metavar="NAME", help="The keyboard, such as dvorak or phonetic.")
    ] = None,
    data_dir: DataDir = None,
    database: DatabaseUrl = None,
) -> None:
    """Play in the terminal: today's puzzle, unless an option says otherwise."""
    from lunisol.cli import playing
    from lunisol.terminal.game_request import GameRequest, read_date
    from lunisol.terminal.session import Session

    with playing.plain_failures():
        day = None if date is None else read_date(date)
        request = GameRequest(
            variant, lang, practice, new, day, challenge, length, boards, difficulty
        )
        site = playing.choose_site(server, challenge=challenge, link=link)
        with playing.open_context(site, link, interface, data_dir, database) as context:
            playing.play(Session(context, request), plain=plain, no_color=no_color, layout=layout)
