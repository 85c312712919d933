"""Answers that a browser saves as a file or prints."""

import re
from typing import Annotated
from urllib.parse import quote

from fastapi import Query
from starlette.responses import Response

from lunisol.app.qr import LONGEST_ORIGIN

_NOT_FOR_A_FILE_NAME = re.compile(r"[^\w()'+,-]+")

Origin = Annotated[
    str,
    Query(
        pattern=r"^https?://[!-~]+$",
        max_length=LONGEST_ORIGIN,
        description="Such as https://example.org. Behind a proxy, only the browser knows it.",
    ),
]


class CsvResponse(Response):
    media_type = "text/csv"


def saved_as(kind: str, title: str = "") -> dict[str, str]:
    """The header that names a CSV file by its `title`, or else by its `kind`."""
    header = f'attachment; filename="{kind}.csv"'
    if name := _NOT_FOR_A_FILE_NAME.sub(" ", title).strip(" -"):
        header += f"; filename*=UTF-8''{quote(name, safe='')}.csv"
    return {"Content-Disposition": header}
