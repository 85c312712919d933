"""A player in front of the full screen, through Textual's pilot."""

import asyncio
from contextlib import asynccontextmanager

from textual import events

from lunisol.terminal.screen.app import LunisolApp


@asynccontextmanager
async def on_screen(session, size=(80, 24), **options):
    async with LunisolApp(session, **options).run_test(size=size) as pilot:
        player = Player(pilot)
        await player.sees("F1")
        yield player


class Player:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app

    @property
    def segments(self):
        return [list(strip) for strip in self.app.screen._compositor.render_strips()]

    @property
    def lines(self):
        return ["".join(segment.text for segment in line) for line in self.segments]

    @property
    def text(self):
        """The screen, with each run of spaces as one."""
        return "\n".join(" ".join(line.split()) for line in self.lines)

    def types(self, text):
        """All at once, as over a slow connection. A line end is Enter."""
        for character in text:
            key = {"\n": "enter", "\t": "tab", " ": "space"}.get(character, character)
            self.app.post_message(events.Key(key, character))

    async def presses(self, *keys):
        await self.pilot.press(*keys)

    async def clicks(self, text, line=None):
        lines = self.lines
        y = next(at for at, it in enumerate(lines) if text in it) if line is None else line
        await self.pilot.click(offset=(lines[y].index(text), y))

    async def sees(self, text):
        await self.waits_for(lambda: text in self.text)

    async def waits_for(self, condition):
        try:
            async with asyncio.timeout(120):
                while not condition():
                    await asyncio.sleep(0.02)
        except TimeoutError:
            raise AssertionError(f"Waited in vain at:\n{self.text}") from None
