"""An automaton as a stream of draws: one depth-first walk writes it, and the same reads it."""

from array import array
from collections.abc import Callable, Iterator
from itertools import count, repeat

from lunisol.words.packed.automaton import LEAF, Automaton
from lunisol.words.packed.errors import corrupt
from lunisol.words.packed.model import ACCEPTING, GROUPS, KNOWN, SHARED, TO_LEAF, make_urns
from lunisol.words.packed.urns import ReadingUrn, Writer, WritingUrn, start_reading

STATES_PER_REPORT = 10_000


def write_edges(
    automaton: Automaton, alphabet: str, progress: Callable[[float], object]
) -> list[int]:
    """The stream of an automaton that has at least one word."""
    writer, urns = Writer(), make_urns(WritingUrn, len(alphabet))
    positions = {letter: position for position, letter in enumerate(alphabet)}
    kinds = _first_kinds(automaton)
    states_written = count(1)

    def write_state(state: int, entry_group: int, depth: int) -> None:
        urn, move_urns, target_urns = urns[depth][entry_group][kinds[state]]
        edges = sorted((positions[letter], target) for letter, target in automaton.edges(state))
        previous = -1
        for letter, target in edges:
            kind, group = kinds[target], letter % GROUPS
            writer.put(urn, (letter - previous, kind, letter == edges[-1][0]))
            if kind == KNOWN:
                writer.put(target_urns[group], target)
            elif kind != TO_LEAF:
                write_state(target, group, depth + 1)
                if kind & SHARED:
                    target_urns[group].announce(target)
            urn, previous = move_urns[group], letter
        kinds[state] = KNOWN
        if (written := next(states_written)) % STATES_PER_REPORT == 0:
            progress(written / len(kinds))

    write_state(automaton.root, 0, 0)
    return writer.finish()


def _first_kinds(automaton: Automaton) -> bytearray:
    kinds = bytearray(automaton.accepts)
    reached = bytearray(len(kinds))
    for target in automaton.targets:
        if reached[target]:
            kinds[target] |= SHARED
        reached[target] = True
    kinds[LEAF] = TO_LEAF
    return kinds


def read_edges(stream: Iterator[int], alphabet: str, edge_count: int) -> Automaton:
    """The automaton in a stream, or DictionaryError, in time proportional to `edge_count`."""
    try:
        return _read_edges(stream, [letter.encode() for letter in alphabet], edge_count)
    except StopIteration:
        raise corrupt("its edges end too soon") from None
    except IndexError:  # the letter and the depth are checked by being used as indexes
        raise corrupt("a letter is not in the alphabet, or a word is too long") from None


def _read_edges(stream: Iterator[int], alphabet: list[bytes], edge_count: int) -> Automaton:
    """A state gets its number once it is complete, so no stream can describe a cycle."""
    draw, finished = start_reading(stream)
    urns = make_urns(ReadingUrn, len(alphabet))
    edges_left = repeat(None, edge_count)
    letters, targets = bytearray(), array("I")
    starts, accepts = array("I", [0, 0]), bytearray([True])

    def read_state(entry_group: int, own_kind: int, depth: int) -> int:
        urn, move_urns, target_urns = urns[depth][entry_group][own_kind]
        own_letters, own_targets = b"", []
        letter = -1
        for _ in edges_left:
            gap, kind, last = draw(urn)
            letter += gap
            group = letter % GROUPS
            if kind == KNOWN:
                target = draw(target_urns[group])
            elif kind == TO_LEAF:
                target = LEAF
            else:
                target = read_state(group, kind, depth + 1)
                if kind & SHARED:
                    target_urns[group].announce(target)
            own_letters += alphabet[letter]
            own_targets.append(target)
            if last:
                letters.extend(own_letters)
                targets.fromlist(own_targets)
                starts.append(len(targets))
                accepts.append(own_kind & ACCEPTING)
                return len(accepts) - 1
            urn = move_urns[group]
        raise corrupt("it has more edges than it declares")

    read_state(0, 0, 0)
    urns.clear()  # or read_state, which refers to itself, keeps them until a full collection
    if len(targets) != edge_count or not finished():
        raise corrupt("its edges do not end where they should")
    return Automaton(letters.decode(), targets, starts, bytes(accepts))
