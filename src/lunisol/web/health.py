"""Probes for load balancers and monitors."""

from fastapi import APIRouter, Request

from lunisol.web.site import site_of

router = APIRouter(tags=["health"])


@router.get("/healthz")
async def alive() -> dict[str, str]:
    """The process is answering."""
    return {"status": "ok"}


@router.get("/readyz")
def ready(request: Request) -> dict[str, str]:
    """The database is answering too; otherwise 503."""
    site_of(request).service.check_database()
    return {"status": "ok"}
