"""Reading a server's answers, also those of a server that is newer than this client."""

from functools import cache, reduce
from operator import getitem
from typing import Any, TypeVar

import httpx
from pydantic import TypeAdapter, ValidationError

from lunisol.rules.refusal import RefusedError

T = TypeVar("T")
_Location = tuple[int | str, ...]

_NOT_FACTS = ("type", "title", "status", "detail", "code")


def decode(kind: type[T], document: Any) -> T:
    """Raises `ValueError`. Unknown fields are ignored, as are unknown choices in a collection."""
    adapter: TypeAdapter[T] = _adapter(kind)  # type: ignore[arg-type]  # A class is hashable.
    try:
        return adapter.validate_python(document)
    except ValidationError as failure:
        unknown = (_entry_holding(it["loc"]) for it in failure.errors() if it["type"] == "enum")
        for *path, last in reversed(dict.fromkeys(filter(None, unknown))):
            del reduce(getitem, path, document)[last]
    return adapter.validate_python(document)


def refusal_in(response: httpx.Response) -> RefusedError | None:
    """The refusal that a problem document states; None for anything else, as from a proxy."""
    try:
        problem = response.json()
    except ValueError:
        return None
    match problem:
        case {"code": str(code), "detail": str(detail)}:
            facts = {name: value for name, value in problem.items() if name not in _NOT_FACTS}
            return RefusedError(code, detail, **facts)
    return None


@cache
def _adapter(kind: type[T]) -> TypeAdapter[T]:
    return TypeAdapter(kind)


def _entry_holding(location: _Location) -> _Location | None:
    """The item of a list, or the key of a mapping, that has to go with an unknown choice."""
    if "boards" in location:  # With a mark or a board left out, the view would lie.
        return None
    if location[-1] == "[key]":
        return location[:-1]
    places = [at for at, step in enumerate(location) if isinstance(step, int)]
    return location[: places[-1] + 1] if places else None
