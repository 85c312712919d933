"""What a player does in a browser tab, in the words that tests use."""

from playwright.sync_api import expect

from lunisol.words.language import load_language

PATIENCE_MS = 30_000


class Tab:
    """`faults` gathers script errors, missing texts, policy violations and foreign requests."""

    def __init__(self, page, server, faults=None):
        self.page = page
        self.server = server
        self.faults = [] if faults is None else faults
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.faults.append(error.stack or str(error)))
        page.on("console", self._note_message)
        page.on("request", self._note_request)

    def _note_message(self, message):
        # Chromium also logs each refusal by the server, which is no fault of the page.
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            self.faults.append(message.text)

    def _note_request(self, request):
        if not request.url.startswith((self.server.url, "data:", "blob:")):
            self.faults.append(f"requested {request.url}")

    def another(self):
        """A second tab of the same browser."""
        return Tab(self.page.context.new_page(), self.server, self.faults)

    def open(self, route=""):
        """Load `#/ROUTE` afresh, and wait for its screen."""
        if self.page.url.startswith(self.server.url):
            self.page.evaluate("route => history.pushState(null, '', `#/${route}`)", route)
            return self.reload()
        self.page.goto(f"{self.server.url}#/{route}" if route else self.server.url)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        self.page.locator("main:not([aria-busy]) h1").wait_for(state="attached")
        expect(self.page.locator("main .loading")).to_have_count(0)
        return self

    def settings(self, **values):
        """Choose settings as on an earlier visit. They hold from the next `open`."""
        self._visit_origin()
        key = f"lunisol:1:{self.server.settings.base_path}/:settings"
        script = """([key, values]) => localStorage.setItem(
            key, JSON.stringify({...JSON.parse(localStorage.getItem(key)), ...values}))"""
        self.page.evaluate(script, [key, values])
        self.page.goto("about:blank")
        return self

    def _visit_origin(self):
        self.page.goto(f"{self.server.url}healthz")

    def api(self, path, body=None, method=None):
        """Call the API as this browser's player, who is made a guest first if need be."""
        request = self.page.context.request
        if not self.page.context.cookies():
            request.post(f"{self.server.url}api/v1/players", data={})
        method = method or ("GET" if body is None else "POST")
        response = request.fetch(f"{self.server.url}api/v1/{path}", method=method, data=body)
        assert response.ok, response.text()
        return response.json()

    def start(self, variant="classic", mode="practice", language="en", **more):
        """Start a game through the API, and open it."""
        view = self.api("games", {"variant": variant, "mode": mode, "language": language} | more)
        return self.open(f"game/{view['id']}")

    def challenge(self, word, variant="classic", language="en", **more):
        """Open a game with a known secret."""
        body = {"variant": variant, "language": language, "word": word} | more
        return self.open(f"challenge/{self.api('challenges', body)['id']}")

    @property
    def game_id(self):
        return self.page.locator(".game").get_attribute("data-game")

    @property
    def view(self):
        return self.api(f"games/{self.game_id}")

    @property
    def secrets(self):
        return self.server.secrets(self.game_id)

    def wrong_words(self, count):
        view, secrets = self.view, self.secrets
        words = load_language(view["language"]).answers(view["boards"][0]["length"])
        return [word for word in words if word not in secrets][:count]

    def type(self, text):
        """Type on a physical keyboard, where a line break is Enter."""
        self.page.keyboard.type(text)

    def tap(self, *keys):
        for key in keys:
            self.page.locator(f'button[data-key="{key}"]').click()

    def double_tap(self, target):
        """Two taps on one spot, a moment apart, whatever is there by the second."""
        target.click(trial=True)
        box = target.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.mouse.click(x, y)
        self.page.wait_for_timeout(100)
        # A real system counts the clicks, and the page relies on that.
        self.page.mouse.down(click_count=2)
        self.page.mouse.up(click_count=2)

    def sent(self, method, path):
        """A list that gathers the requests made to an API path from now on."""
        requests = []

        def note(request):
            if request.method == method and request.url.split("?")[0].endswith(f"/api/v1/{path}"):
                requests.append(request)

        self.page.on("request", note)
        return requests

    def guess(self, *words):
        """Type words, and wait until the last is on the board."""
        self.type("".join(f"{word}\n" for word in words))
        marked = self.page.locator(f'.row[aria-label*=", {words[-1].upper()}:"]')
        expect(marked.first).to_be_attached()

    def win(self):
        """Guess the secrets, and wait for the ending."""
        self.guess(*self.secrets)
        expect(self.dialog).to_be_visible()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    @property
    def dialog(self):
        return self.page.locator("dialog[open]").last

    @property
    def toast(self):
        return self.page.locator(".toast").last

    @property
    def draft(self):
        """The row being typed, whose text is its letters."""
        return self.page.locator(".row.current").first

    def marks(self, row):
        """A row's marks, written as in "E.n.."."""
        tiles = self.page.locator(".row").nth(row).locator("[data-tile]")
        marks = tiles.evaluate_all("tiles => tiles.map(tile => tile.dataset.mark)")
        return "".join({"exact": "E", "near": "n", "absent": ".", None: "?"}[it] for it in marks)
