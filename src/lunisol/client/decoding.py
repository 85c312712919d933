"""Reading a server's answers, also those of a server that is newer than this client."""

from functools import cache
from typing import Any, TypeVar

import httpx
from pydantic import TypeAdapter, ValidationError

from lunisol.rules.refusal import RefusedError

T = TypeVar("T")

_NOT_FACTS = ("type", "title", "status", "detail", "code")


def decode(kind: type[T], document: Any) -> T:
    """Raises `ValueError`. Unknown fields are ignored, as are unknown choices in a collection."""
    adapter: TypeAdapter[T] = _adapter(kind)  # type: ignore[arg-type]  # A class is hashable.
    try:
        return adapter.validate_python(document)
    except ValidationError as failure:
        for error in reversed(failure.errors()):
            if error["type"] == "enum":
                _drop_choice(document, error["loc"])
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


def _drop_choice(document: Any, location: tuple[int | str, ...]) -> None:
    is_key = location[-1] == "[key]"
    *path, last = location[:-1] if is_key else location
    for step in path:
        document = document[step]
    # Marks go by position, so leaving one out would shift the rest.
    if is_key or (isinstance(document, list) and path[-1:] != ["marks"]):
        del document[last]
