"""Debian's Firefox and WebKit, which Playwright cannot drive. Each gives a function that takes a
WebDriver command: Firefox over its own Marionette socket, and WebKit over HTTP."""

import json
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx

from tests.support.live import wait_until

PATIENCE_SECONDS = 180  # A server's first review also compiles the solver.
# Each command's name in Marionette, and its method and path over HTTP.
COMMANDS = {
    "open": ("WebDriver:Navigate", "POST", "url"),
    "run": ("WebDriver:ExecuteScript", "POST", "execute/sync"),
    "act": ("WebDriver:PerformActions", "POST", "actions"),
    "resize": ("WebDriver:SetWindowRect", "POST", "window/rect"),
    "screenshot": ("WebDriver:TakeScreenshot", "GET", "screenshot"),
}


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _connection(port):
    with suppress(ConnectionRefusedError):
        return socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS)
    return None


@contextmanager
def _running(*command):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.terminate()


@contextmanager
def firefox(folder):
    port = _free_port()
    preferences = {
        "marionette.port": port,
        "toolkit.legacyUserProfileCustomizations.stylesheets": True,
    }
    # Its window is otherwise never as narrow as a phone.
    (folder / "chrome").mkdir()
    (folder / "chrome/userChrome.css").write_text(":root { min-width: 0 !important }")
    lines = (f"user_pref({json.dumps(item)[1:-1]});\n" for item in preferences.items())
    (folder / "user.js").write_text("".join(lines))
    with (
        _running("firefox-esr", "--marionette", "--no-remote", "--profile", folder),
        wait_until(lambda: _connection(port)) as line,
        line.makefile("rb") as replies,
    ):

        def receive():
            length = b"".join(iter(lambda: replies.read(1) or b":", b":"))
            return json.loads(replies.read(int(length)))

        def send(name, parameters):
            message = json.dumps([0, 1, name, parameters]).encode()
            line.sendall(b"%d:%s" % (len(message), message))
            *_, error, result = receive()
            assert not error, error
            return result.get("value")

        receive()  # Its greeting.
        send("WebDriver:NewSession", {})
        yield lambda command, **parameters: send(COMMANDS[command][0], parameters)


@contextmanager
def webkit(_folder):
    port = _free_port()
    with (
        _running("WebKitWebDriver", f"--port={port}"),
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE_SECONDS, trust_env=False
        ) as http,
    ):

        def send(method, path, parameters):
            response = http.request(method, path, json=parameters if method == "POST" else None)
            assert response.is_success, response.text
            return response.json()["value"]

        def call(command, **parameters):
            _, method, path = COMMANDS[command]
            return send(method, f"{session}/{path}", parameters)

        wait_until(lambda: _connection(port)).close()
        session = "/session/" + send("POST", "/session", {"capabilities": {}})["sessionId"]
        try:
            yield call
        finally:
            send("DELETE", session, None)
