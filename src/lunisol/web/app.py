"""Putting the web application together."""

import importlib
import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import APIRouter, FastAPI
from starlette.middleware import Middleware

from lunisol import features
from lunisol.app.jobs import housekeeping
from lunisol.app.service import Service
from lunisol.app.site import Site
from lunisol.app.throttle import Throttle, Throttles
from lunisol.features.games.routes import games
from lunisol.web import health, pages
from lunisol.web.middleware.base_path import BasePath
from lunisol.web.middleware.cross_site import SameOriginOnly
from lunisol.web.middleware.headers import SecurityHeaders
from lunisol.web.middleware.input_limits import InputLimits
from lunisol.web.middleware.reporting import Observer, Reporting, log_request
from lunisol.web.problems import PROBLEM_RESPONSES, answer_with_problems
from lunisol.web.settings import ServerSettings


def create_app(service: Service, settings: ServerSettings) -> FastAPI:
    """The app closes the service when it shuts down."""
    observers: list[Observer] = [log_request] if settings.access_log else []
    app = FastAPI(
        title="Lunisol",
        version=version("lunisol"),
        # The interactive pages would load scripts from a third party.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False},
        responses=PROBLEM_RESPONSES,
        generate_unique_id_function=lambda route: route.name,
        lifespan=_lifespan,
        middleware=[
            Middleware(SecurityHeaders),
            Middleware(Reporting, observers),
            Middleware(BasePath, settings.base_path),
            Middleware(SameOriginOnly),
            Middleware(InputLimits),
        ],
    )
    app.state.site = Site(service, settings, _throttles(settings))
    answer_with_problems(app)
    for router in _api_routers():
        app.include_router(router, prefix="/api/v1")
    app.include_router(health.router)
    if settings.metrics:
        from lunisol.web.metrics import Metrics

        metrics = Metrics()
        observers.append(metrics.observe)
        app.add_route("/metrics", metrics.report)
    app.include_router(pages.router)
    return app


def _api_routers() -> list[APIRouter]:
    """Routes are tried in order, so the busiest come first."""
    found = pkgutil.walk_packages(features.__path__, f"{features.__name__}.")
    modules = [importlib.import_module(it.name) for it in found if ".routes" in it.name]
    routers = [module.router for module in modules if hasattr(module, "router")]
    return sorted(routers, key=lambda router: router is not games.router)


def _throttles(settings: ServerSettings) -> Throttles:
    return Throttles(
        players=Throttle("new players", settings.rate_players),
        sign_ins=Throttle("sign-ins", settings.rate_sign_ins),
        games=Throttle("new games", settings.rate_games),
        moves=Throttle("moves", settings.rate_moves),
    )


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    with app.state.site.service as service, housekeeping(service):
        yield
