"""The routes under /api/v1. Each module here has a `router`, which the app finds by itself."""
