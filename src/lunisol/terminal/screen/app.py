"""The application around the game screen."""

from collections.abc import Sequence
from typing import ClassVar

from rich.segment import Segment
from textual import on
from textual.app import App
from textual.binding import Binding, BindingType
from textual.color import Color
from textual.filter import LineFilter, Monochrome, NoColor

from lunisol.terminal.printable import printable
from lunisol.terminal.screen.dialogs import SharePage
from lunisol.terminal.screen.game import GameScreen
from lunisol.terminal.screen.looks import COLOURS, NIGHT, NO_COLOURS
from lunisol.terminal.session import Session
from lunisol.terminal.worksheet import Preferences


class OnlyPrintable(LineFilter):
    """All that is drawn passes through here, so no one else's text can drive the terminal."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [segment._replace(text=printable(segment.text)) for segment in segments]


class LunisolApp(App[None]):
    """`share_text` is the last one that the player looked at."""

    TITLE = "Lunisol"
    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]

    def __init__(self, session: Session, *, colour: bool = True, layout: str | None = None) -> None:
        super().__init__()
        self.share_text = ""
        self._palette = COLOURS if colour else NO_COLOURS
        self._keyboard_layout = layout
        self._own_filters = [OnlyPrintable()] if colour else [OnlyPrintable(), NoColor()]
        self._preferences = session.context.files.read(Preferences) or Preferences()
        self._first_session = session
        self.register_theme(NIGHT)
        self.theme = NIGHT.name if colour else "ansi-dark"

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Textual would answer NO_COLOR with shades of grey, and even an empty one.
        theirs = (it for it in super().get_line_filters() if not isinstance(it, Monochrome))
        return [*theirs, *self._own_filters]

    def on_mount(self) -> None:
        self.game = self._screen_for(self._first_session)  # Its fields need a running app.
        self.push_screen(self.game)

    async def action_quit(self) -> None:
        """Queues behind the keys that the focused widget has yet to take in."""
        (self.focused or self).call_later(self._save_and_exit)

    def _save_and_exit(self) -> None:
        self.game.save()
        self.exit()

    @on(GameScreen.Left)
    def _change_game(self, left: GameScreen.Left) -> None:
        self.game = self._screen_for(left.session)
        self.switch_screen(self.game)

    @on(SharePage.Shown)
    def _remember_share_text(self, shown: SharePage.Shown) -> None:
        self.share_text = shown.text

    def _screen_for(self, session: Session) -> GameScreen:
        return GameScreen(session, self._palette, self._keyboard_layout, self._preferences)
