"""Packing words, and searching them."""

from collections.abc import Callable, Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import Self

from lunisol.words.packed import container
from lunisol.words.packed.automaton import Automaton, build


def pack(words: Iterable[str], progress: Callable[[float], object] | None = None) -> bytes:
    """The bytes of a dictionary file; `progress` hears what fraction of the work is done."""
    ordered = sorted(set(words))
    data = container.write(build(ordered), len(ordered))
    if progress:
        progress(1.0)
    return data


class Dictionary:
    """An immutable set of words, in code point order."""

    def __init__(self, automaton: Automaton, count: int) -> None:
        self._automaton = automaton
        self._count = count

    @classmethod
    def open(cls, path: str | PathLike[str]) -> Self:
        return cls.from_bytes(Path(path).read_bytes())

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        return cls(*container.read(data))

    def __len__(self) -> int:
        return self._count

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        a = self._automaton
        state = a.root
        for letter in word:
            edge = a.letters.find(letter, a.starts[state], a.starts[state + 1])
            if edge < 0:
                return False
            state = a.targets[edge]
        return a.accepts[state] == 1

    def __iter__(self) -> Iterator[str]:
        return self._walk(1 << 30)

    def of_length(self, length: int) -> Iterator[str]:
        """The words of that many letters, in order."""
        return (word for word in self._walk(length) if len(word) == length)

    def _walk(self, longest: int) -> Iterator[str]:
        a = self._automaton
        stack = [("", a.root)]
        while stack:
            prefix, state = stack.pop()
            if a.accepts[state]:
                yield prefix
            if len(prefix) < longest:
                for edge in reversed(range(a.starts[state], a.starts[state + 1])):
                    stack.append((prefix + a.letters[edge], a.targets[edge]))
