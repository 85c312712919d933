"""The browser client: its page, its files and its interface text."""

from lunisol.web.pages.routes import router

__all__ = ["router"]
