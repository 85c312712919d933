"""What pasted or uploaded names would be stored as: as little as tells the pupils apart."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from pydantic import Field

from lunisol.app.inputs import Input
from lunisol.app.work import Work
from lunisol.features.classes.access import as_teacher
from lunisol.features.classes.enrolling import MOST_PUPILS, check_size
from lunisol.features.classes.name_table import FullName, find_names
from lunisol.features.classes.roll import pupils_of
from lunisol.features.players import Player, fold
from lunisol.library.vocabulary import find_language
from lunisol.rules.refusal import RefusedError
from lunisol.words.lists import Table, WordListError, read_cells

_MOST_CELLS = 100 * MOST_PUPILS
_LONGEST_PART = 100
_MOST_LEFT_OUT = 20


class NamesQuery(Input):
    language: str = Field("en", description="It helps to tell the file's encoding.")
    sheet: str | None = None
    beside: str | None = Field(None, description="The id of a class that they are to join.")
    swap: bool = Field(False, description="What looks like the given name is the family name.")
    whole: bool = Field(False, description="Keep family names.")


@dataclass(frozen=True)
class NameDraft:
    """`read` is the whole name as understood. A `repeated` one may be in the list twice."""

    name: str
    read: str
    repeated: bool


@dataclass(frozen=True)
class NamesDraft:
    """`left_out` has the first rows that hold no name, such as a header."""

    pupils: list[NameDraft]
    left_out: list[str]
    sheet: str | None
    sheets: list[str]


def draft_names(work: Work, player: Player, data: bytes, asked: NamesQuery) -> NamesDraft:
    beside = asked.beside and as_teacher(work, player, asked.beside)
    present = [it.name for it in pupils_of(work, beside.id)] if beside else []
    table = _read(data, asked)
    rows = [[cell[:_LONGEST_PART] for cell in row] for row in table.rows]
    is_typed = table.sheet is None and not any(mark in data for mark in (b"\t", b";", b'"'))
    commas = is_typed and data.count(b", ") > len(re.findall(rb",\S", data))
    names, left_out = find_names(rows, typed_commas=commas) if rows else ([], [])
    check_size(len(present) + len(names))
    if asked.swap:
        names = [FullName(it.family, it.given) if it.family else it for it in names]
    drafts = list(_told_apart(names, present, whole=asked.whole))
    return NamesDraft(drafts, left_out[:_MOST_LEFT_OUT], table.sheet, list(table.sheets))


def _read(data: bytes, asked: NamesQuery) -> Table:
    language = find_language(asked.language)
    try:
        return read_cells(data, language, sheet=asked.sheet, max_entries=_MOST_CELLS)
    except WordListError as error:
        detail = f"The names can't be read: {error}."
        raise RefusedError("bad_list", detail, cause="unreadable_names", kind=error.kind) from None


def _told_apart(
    names: Sequence[FullName], present: Iterable[str], *, whole: bool
) -> Iterator[NameDraft]:
    taken = set(map(fold, present))
    # A form that could be two pupils' is neither's.
    claims = Counter(fold(form) for name in set(names) for form in set(_forms(name)))
    claims.update(it.split()[0] for it in taken)
    for index, name in enumerate(names):
        free = (it for it in _forms(name) if claims[fold(it)] == 1 and fold(it) not in taken)
        chosen = str(name) if whole else next(free, str(name))
        if repeated := fold(chosen) in taken or name in names[:index]:
            chosen = _numbered(str(name) if whole else name.given, taken)
        taken.add(fold(chosen))
        yield NameDraft(chosen, str(name), repeated)


def _numbered(name: str, taken: set[str]) -> str:
    return next(it for number in count(2) if fold(it := f"{name} {number}") not in taken)


def _forms(name: FullName) -> Iterator[str]:
    """Shortest first: Ada, Ada B., Ada Br., and so on. What was written as an initial stays."""
    if len(name.family.rstrip(".")) > 1 and not name.family.isdigit():
        yield name.given
        last = name.family.split()[-1]
        yield from (f"{name.given} {last[:size].title()}." for size in range(1, len(last) - 1))
    yield str(name)
