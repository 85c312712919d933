"""A typed client for a Lunisol server's HTTP API. The names here are public."""

from lunisol.client.api import Client
from lunisol.client.transport import UnreachableError
from lunisol.features.games import GameView
from lunisol.features.rooms import RoomView

__all__ = ["Client", "GameView", "RoomView", "UnreachableError"]
