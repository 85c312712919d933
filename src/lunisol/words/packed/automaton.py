"""The minimal acyclic automaton of a set of words."""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Automaton:
    """States are numbered so that every edge leads to a lower number; the last is the root.

    The edges of state `s` are those from `starts[s]` up to `starts[s + 1]`, in letter order.
    """

    letters: str
    targets: "array[int]"
    starts: "array[int]"
    accepts: bytes

    @property
    def root(self) -> int:
        return len(self.accepts) - 1


def build(sorted_words: Iterable[str]) -> Automaton:
    states = {}
    path = [[False]]
    previous = ""

    def close(depth):
        for index in range(len(path) - 1, depth, -1):
            state = states.setdefault(tuple(path.pop()), len(states))
            path[-1] += previous[index - 1], state

    for word in sorted_words:
        shared = 0
        for a, b in zip(word, previous, strict=False):
            if a != b:
                break
            shared += 1
        close(shared)
        path += [[False] for _ in word[shared:]]
        path[-1][0] = True
        previous = word
    close(0)
    letters, targets, starts, accepts = [], array("I"), array("I", [0]), bytearray()
    for state in [*states, path[0]]:
        accepts.append(state[0])
        letters += state[1::2]
        targets.extend(state[2::2])
        starts.append(len(targets))
    return Automaton("".join(letters), targets, starts, bytes(accepts))
