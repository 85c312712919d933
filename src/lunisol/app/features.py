"""How a feature is heard from below.

A feature calls those below it directly. To be called by them, it lists declarations: plain
values, such as a `Listener` or a `ContestKind`, which the code that defines their type looks up.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, TypeVar

T = TypeVar("T")


class Feature:
    """`package` is the feature's `__name__`."""

    def __init__(self, package: str, *declarations: object) -> None:
        self.package = package
        self.declarations = declarations


class Features:
    """Those that a service runs with, each after the ones that it imports."""

    def __init__(self, *features: Feature) -> None:
        self.installed = features
        self._by_type: dict[type, list[Any]] = defaultdict(list)
        for feature in features:
            for declaration in feature.declarations:
                self._by_type[type(declaration)].append(declaration)

    def declared(self, kind: type[T]) -> Sequence[T]:
        return self._by_type.get(kind, ())
