"""A widget that is a function from its size to its lines, parts of which can be clicked."""

from collections.abc import Callable, Iterable

from rich.text import Text
from textual import events
from textual.geometry import Size
from textual.widget import Widget


def pressable(text: Text, action: str) -> Text:
    """A click on the text runs this action of its screen."""
    text.apply_meta({"press": action})
    return text


class Canvas(Widget):
    def __init__(self, draw: Callable[[Size], Iterable[Text]], id: str | None = None) -> None:
        super().__init__(id=id)
        self._draw = draw

    def render(self) -> Text:
        lines = [line.copy() for line in self._draw(self.size)]
        for line in lines:
            line.rstrip_end(self.size.width)
            line.truncate(self.size.width, overflow="ellipsis")
        return Text("\n", no_wrap=True).join(lines)

    async def on_click(self, click: events.Click) -> None:
        if action := click.style.meta.get("press"):
            await self.screen.run_action(action)


def centred(line: Text, width: int) -> Text:
    return Text(" " * ((width - line.cell_len) // 2)) + line
