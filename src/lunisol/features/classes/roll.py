"""Who is in a class, and how they are shown."""

import math
import re
import unicodedata
from datetime import datetime

from lunisol.app.work import Work
from lunisol.features.classes.queries import pupils
from lunisol.features.classes.queries.pupils import PupilRecord
from lunisol.features.classes.types import Pupil
from lunisol.features.players import fold

_ACCENTS = re.compile("[\u0300-\u036f]")


def pupils_of(work: Work, class_id: str) -> list[Pupil]:
    """In order of name."""
    return [Pupil(it.id, it.name) for it in records_of(work, class_id)]


def records_of(work: Work, class_id: str) -> list[PupilRecord]:
    """Sorted here, since the engines' collations differ."""
    return sorted(pupils.of_class(work.db, class_id), key=lambda it: _alphabetical(it.name))


def seconds_until(work: Work, instant: datetime | None) -> int:
    return max(0, math.ceil((instant - work.now).total_seconds())) if instant else 0


def _alphabetical(name: str) -> tuple[str, str]:
    """Émile is among the Es, and Pupil 2 before Pupil 10."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFD", fold(name)))
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), plain), name
