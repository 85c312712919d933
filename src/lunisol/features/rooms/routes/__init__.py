"""The routes of rooms."""

from lunisol.features.rooms.routes import hosting, playing, results

routers = (playing.router, hosting.router, results.router)
