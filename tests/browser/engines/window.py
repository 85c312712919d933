"""What a player does in one of those browsers."""

import base64
import json

from tests.browser.engines.drivers import PATIENCE_SECONDS
from tests.support.live import wait_until

ENTER = "\ue007"
ESCAPE = "\ue00c"

_NOTE_FAULTS = """
  window.faults = [];
  const note = (fault) => faults.push(`${fault}`);
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
  console.error = note;"""
_ALERTS = """[...document.querySelectorAll("[role=alert]:not([hidden])")]
  .map((it) => it.textContent)"""
# WebKit's picture is of the last frame that it has painted, which can be well behind the page.
_PAINTED = """(async () => {
  for (let frame = 0; frame < 10; frame += 1) await new Promise(requestAnimationFrame);
})()"""
_TOO_WIDE = """[...document.querySelectorAll("html, main, .tabs, .dialog-body, .toolbar, .status")]
  .filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.className || it.tagName)"""


class Window:
    def __init__(self, driver, server, pictures):
        self.driver = driver
        self.server = server
        self.pictures = pictures

    def value(self, expression):
        return self.driver("run", script=f"return {expression}", args=[])

    def wait_for(self, selector):
        wait_until(
            lambda: self.value(f"!!document.querySelector({json.dumps(selector)})"),
            PATIENCE_SECONDS,
        )

    def visit(self, width, height):
        """Come to the site as a stranger, with this much room for the page."""
        self.driver("resize", width=width, height=height)
        self.driver("open", url=self.server.url)
        self.wait_for(".row.current")
        self.driver("run", script=_NOTE_FAULTS, args=[])
        inner = self.value("[innerWidth, innerHeight]")
        self.driver("resize", width=2 * width - inner[0], height=2 * height - inner[1])

    def open(self, route, shows):
        """Go to `#/ROUTE`, and wait for an element that only its screen has."""
        self.value(
            f"""(document.querySelector("h1").dataset.left = "", location.hash = "#/{route}")"""
        )
        self.wait_for("main:not([aria-busy]) h1:not([data-left])")
        self.wait_for(shows)

    def api(self, path, body, method="POST"):
        options = {"method": method, "headers": {"Content-Type": "application/json"}}
        options["body"] = None if body is None else json.dumps(body)
        answer = self.value(f"fetch('api/v1/{path}', {json.dumps(options)}).then(it => it.json())")
        assert "detail" not in answer, answer
        return answer

    def type(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.driver("act", actions=[{"type": "key", "id": "keyboard", "actions": keys}])

    def tap(self, selector):
        self.wait_for(selector)
        box = self.value(
            f"document.querySelector({json.dumps(selector)}).getBoundingClientRect().toJSON()"
        )
        x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.driver("act", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def close_dialog(self):
        self.type(ESCAPE)
        wait_until(lambda: self.value("!document.querySelector('dialog')"))

    def look(self, name):
        """Once all is still, save a picture, and check for errors and for what sticks out."""
        moving = "document.getAnimations().some((it) => it.playState === 'running')"
        wait_until(
            lambda: self.value(f"!document.querySelector('.loading, [data-due]') && !{moving}")
        )
        self.value(_PAINTED)
        picture = base64.b64decode(self.driver("screenshot", full=False))
        (self.pictures / f"{name}.png").write_bytes(picture)
        assert not (faults := self.value("faults")), (name, faults)
        assert self.value(_ALERTS) == [], name
        assert self.value(_TOO_WIDE) == [], name
