"""The cookie that holds a browser's token."""

from datetime import timedelta

from starlette.requests import Request
from starlette.responses import Response

COOKIE = "lunisol"
_LIFETIME = timedelta(days=400)  # The longest that browsers allow.


def set_token_cookie(request: Request, response: Response, token: str | None) -> None:
    """With None, sign the browser out."""
    del response.headers["set-cookie"]
    response.set_cookie(
        COOKIE,
        token or "",
        max_age=int(_LIFETIME.total_seconds()) if token else 0,
        path=f"{request.app.state.site.base_path}/",
        secure=request.scope["scheme"] == "https",
        httponly=True,
        samesite="lax",
    )
