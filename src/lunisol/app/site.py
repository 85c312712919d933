"""What all requests share."""

from dataclasses import dataclass

from starlette.requests import Request

from lunisol.app.service import Service
from lunisol.app.throttle import Throttles
from lunisol.web.settings import ServerSettings


@dataclass(frozen=True)
class Site:
    service: Service
    settings: ServerSettings
    throttles: Throttles

    def link(self, screen: str) -> str:
        """The URL of a screen from the site's root. What follows the # reaches no server's log."""
        return f"{self.settings.base_path}/#/{screen}"


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site
