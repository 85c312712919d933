"""What the types of requests are made of."""

import datetime as dt
import re
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict


def _only_iso(value: object) -> object:
    """Pydantic would also read a number as a date, by counting seconds from 1970."""
    if isinstance(value, dt.date) or re.fullmatch(r"\d{4}-\d\d-\d\d", str(value)):
        return value
    raise ValueError("write the date as YYYY-MM-DD")


IsoDate = Annotated[dt.date, BeforeValidator(_only_iso)]


class Input(BaseModel):
    """A misspelt field is an error, not a silent default."""

    model_config = ConfigDict(extra="forbid", frozen=True)
