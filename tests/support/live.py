"""The real server on a loopback port, in a thread, with a clock that the test owns."""

import random
import threading
import time
from contextlib import ExitStack

import uvicorn

from lunisol.app.service import Service
from lunisol.features.installed import FEATURES
from lunisol.features.play import replay
from lunisol.features.play.queries.games import RECORDS, GameRecord
from lunisol.features.play.tables import games
from lunisol.web.connections import Connection
from lunisol.web.server import listen
from lunisol.web.settings import ServerSettings
from tests.support.apps import borrowed_app
from tests.support.clock import Clock


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.01)
    return result


def secrets_of(service, game_id):
    """Look behind the curtain, as no client can."""
    with service.read() as work:
        record = GameRecord(*work.db.execute(RECORDS.where(games.c.id == game_id)).one())
        game = replay(work, record)
    guesses = [move.word for move in game.moves if move.word]
    return list(game.variant.secrets(game.dealt, guesses, game.pool))


class LiveServer:
    def __init__(self, data_dir, base_path="", **settings):
        self.settings = ServerSettings(data_dir=data_dir, base_path=base_path, **settings)
        self.clock = Clock()
        self.port = 0
        self._dice = random.Random(0)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{self.settings.base_path}/"

    def start(self):
        listener = listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        self.service = Service(self.settings, FEATURES, clock=self.clock, dice=self._dice)
        self._exits = ExitStack()
        app = self._exits.enter_context(borrowed_app(self.service, self.settings))
        config = uvicorn.Config(
            app, http=Connection, log_config=None, access_log=False, proxy_headers=False
        )
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        wait_until(lambda: self._server.started)

    def stop(self):
        self._server.should_exit = True
        self._thread.join()
        self._exits.close()

    def restart(self):
        self.stop()
        self.start()

    def secrets(self, game_id):
        return secrets_of(self.service, game_id)
