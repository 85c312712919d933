"""Choosing what to play. The choices come from the backend's catalogue."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import ClassVar

from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input, Label, Static

from lunisol.features.games import GameView, Today
from lunisol.features.play import LanguageName, VariantInfo
from lunisol.rules.lexicon import SECRET_LENGTHS
from lunisol.rules.variant import Mode
from lunisol.rules.view import Difficulty, Status
from lunisol.terminal import game_text
from lunisol.terminal.game_request import GameRequest, another_like, read_date
from lunisol.terminal.screen.background import in_background
from lunisol.terminal.screen.dialogs import Dialog
from lunisol.terminal.screen.keyboard import Shortcut
from lunisol.terminal.session import FAILURES, Session


@dataclass(frozen=True)
class Menu:
    variants: list[VariantInfo]
    languages: list[LanguageName]
    today: Today

    @classmethod
    def fetch(cls, session: Session) -> "Menu":
        backend = session.context.backend
        return cls(backend.variants(), backend.languages(), backend.today(session.view.language))


class Chooser(Widget, can_focus=True):
    """One of a few values, changed with the arrow keys or a click."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)"),
        Binding("right,space", "step(1)"),
    ]

    class Changed(Message):
        pass

    def __init__(self, id: str, wanted: object) -> None:
        super().__init__(id=id)
        self._wanted = str(wanted)
        self.labels: Mapping[str, str] = {"": ""}

    @property
    def value(self) -> str:
        """The value last chosen, for as long as it is on offer."""
        return self._wanted if self._wanted in self.labels else next(iter(self.labels))

    def render(self) -> Text:
        arrows = "◂▸" if len(self.labels) > 1 else "  "
        return Text(f"{arrows[0]} {self.labels[self.value]} {arrows[1]}")

    def on_click(self, click: events.Click) -> None:
        self.action_step(-1 if click.x < 2 else 1)

    def action_step(self, by: int) -> None:
        values = list(self.labels)
        self._wanted = values[(values.index(self.value) + by) % len(values)]
        self.post_message(self.Changed())


class NewGameDialog(Dialog[Session]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "app.focus_previous"),
        Binding("down", "app.focus_next"),
        Binding("enter", "start"),
    ]

    def __init__(self, session: Session, menu: Menu) -> None:
        say, view = session.context.say, session.view
        super().__init__(say, say("new_game"), Shortcut("Enter", say("key.play"), "start"))
        self._play_context, self._menu = session.context, menu
        self._variant = Chooser("variant", view.variant)
        self._language = Chooser("language", view.language)
        self._mode = Chooser("mode", self._likely_mode(view))
        self._length = Chooser("length", another_like(view).length)
        self._boards = Chooser("boards", len(view.boards))
        self._difficulty = Chooser("difficulty", view.difficulty)
        self._date = Input(str(menu.today.date - timedelta(days=1)), id="date", compact=True)
        self._link = Input(id="link", compact=True)
        self._problem = Static(id="problem")

    def content(self) -> ComposeResult:
        fields = (self._variant, self._language, self._mode, self._date, self._link)
        for field in (*fields, self._length, self._boards, self._difficulty):
            yield Horizontal(Label(self.say(f"field.{field.id}")), field, id=f"{field.id}-row")
        yield self._problem

    def on_mount(self) -> None:
        self._variant.labels = {
            it.name: game_text.variant(self.say, it.name) for it in self._menu.variants
        }
        self._language.labels = {it.code: it.name for it in self._menu.languages}
        self._offer_what_fits()

    @on(Chooser.Changed)
    def _offer_what_fits(self) -> None:
        say = self.say
        variant = next(it for it in self._menu.variants if it.name == self._variant.value)
        self._mode.labels = {it: say(f"mode.{it}") for it in variant.modes}
        self._difficulty.labels = {it: say(f"difficulty.{it}") for it in variant.difficulties}
        self._boards.labels = {str(it): str(it) for it in variant.boards}
        self._length.labels = {"": say("default")} | {str(it): str(it) for it in SECRET_LENGTHS}
        mode = self._mode.value
        shown = {
            self._language: mode != Mode.CHALLENGE,
            self._date: mode == Mode.ARCHIVE,
            self._link: mode == Mode.CHALLENGE,
            self._length: mode == Mode.PRACTICE,
            self._boards: mode == Mode.PRACTICE and len(variant.boards) > 1,
            self._difficulty: len(variant.difficulties) > 1,
        }
        for field, is_shown in shown.items():
            self.query_one(f"#{field.id}-row").display = is_shown
        self.query(Chooser).refresh(layout=True)

    @on(Input.Submitted)
    def action_start(self) -> None:
        if not any(worker.node is self and not worker.is_finished for worker in self.workers):
            self.run_worker(self._start())

    async def _start(self) -> None:
        try:
            request = self._request()
            self.finish(await in_background(lambda: Session(self._play_context, request)))
        except FAILURES as error:
            self._problem.update(Text(game_text.failure(self.say, error)))

    def _request(self) -> GameRequest:
        mode = self._mode.value
        difficulty = (
            Difficulty(self._difficulty.value) if len(self._difficulty.labels) > 1 else None
        )
        request = GameRequest(self._variant.value, self._language.value, difficulty=difficulty)
        if mode == Mode.ARCHIVE:
            return replace(request, date=read_date(self._date.value))
        if mode == Mode.CHALLENGE:
            return replace(request, challenge=self._link.value or " ")
        if mode == Mode.PRACTICE:
            length = int(self._length.value) if self._length.value else None
            return replace(request, fresh=True, length=length, boards=int(self._boards.value))
        return request

    def _likely_mode(self, view: GameView) -> Mode:
        """Practice for whoever is practising already, or is done with today's puzzle."""
        today = {it.variant: it.status for it in self._menu.today.puzzles}.get(view.variant)
        practise = view.mode is Mode.PRACTICE or today in (Status.WON, Status.LOST)
        return Mode.PRACTICE if practise else Mode.DAILY
