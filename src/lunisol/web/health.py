"""Probes for load balancers and monitors."""

from fastapi import APIRouter, Request

from lunisol.features.players.routes import site_of

router = APIRouter(tags=["health"])


@router.get("/healthz")
@router.head("/healthz", include_in_schema=False)
async def alive() -> dict[str, str]:
    """The process is answering."""
    return {"status": "ok"}


@router.get("/readyz")
@router.head("/readyz", include_in_schema=False)
def ready(request: Request) -> dict[str, str]:
    """The database is answering too, and takes writes; otherwise 503."""
    site_of(request).service.database.check()
    return {"status": "ok"}
