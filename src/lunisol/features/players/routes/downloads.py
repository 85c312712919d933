"""Answers that a browser saves as a file."""

import re
from urllib.parse import quote

from starlette.responses import Response

_NOT_FOR_A_FILE_NAME = re.compile(r"[^\w()'+,-]+")


class CsvResponse(Response):
    media_type = "text/csv"


def saved_as(kind: str, title: str = "") -> dict[str, str]:
    """The header that names a CSV file by its `title`, or else by its `kind`."""
    header = f'attachment; filename="{kind}.csv"'
    if name := _NOT_FOR_A_FILE_NAME.sub(" ", title).strip(" -"):
        header += f"; filename*=UTF-8''{quote(name, safe='')}.csv"
    return {"Content-Disposition": header}
