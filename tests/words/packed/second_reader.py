"""A reader that follows docs/dictionary-format.md and shares nothing with the real one."""

import struct
import zlib
from collections import defaultdict
from itertools import product


class Stream:
    def __init__(self, data):
        self.units = [unit for (unit,) in struct.iter_unpack("<I", data)]
        self.x = self.units.pop(0) << 64 | self.units.pop(0) << 32 | self.units.pop(0)

    def draw(self, slots):
        slot = self.x % len(slots)
        symbol = slots[slot]
        self.x = self.x // len(slots) * slots.count(symbol) + slots[:slot].count(symbol)
        if self.x < 2**56:
            self.x = self.x * 2**32 + self.units.pop(0)
        return symbol


def words_of(data):
    signature, version, size, edges, alphabet_size = struct.unpack_from("<4sBIII", data)
    assert (signature, version, size) == (b"\x89LSD", 1, len(data))
    assert zlib.crc32(data[:-4]) == int.from_bytes(data[-4:], "little")
    if not edges:
        return []
    walk = Walk(data[17 : 17 + alphabet_size].decode(), Stream(data[17 + alphabet_size : -4]))
    words = walk.endings[walk.read(0, 0, 0)]
    assert (walk.stream.x, any(walk.stream.units), walk.edges) == (2**56, False, edges)
    return sorted(words)


class Walk:
    """A state is an index into `endings`, the lists of what can be spelled from each."""

    def __init__(self, alphabet, stream):
        self.alphabet, self.stream, self.endings, self.edges = alphabet, stream, [[""]], 0
        self.urns = defaultdict(list)
        self.urns["all moves"] += product(range(1, len(alphabet) + 1), range(6), (0, 1))

    def draw(self, chain, escapes):
        balls = self.urns[chain[0]]
        symbol = self.stream.draw(balls + [None] * (escapes(len(set(balls))) if chain[1:] else 1))
        balls.append(self.draw(chain[1:], escapes) if symbol is None else symbol)
        return balls[-1]

    def read(self, entry, kind, depth):
        accepting, letter, before, last = kind % 2, -1, "first", 0
        endings = [""] * accepting
        while not last:
            setting = "shallow" if depth < 4 else kind if before == "first" else accepting
            moves = [("moves", entry, setting, before), ("moves", before), "all moves"]
            gap, target_kind, last = self.draw(moves, lambda d: 6 + d // 4)
            letter += gap
            before = group = letter % 64
            targets = [("targets", entry, accepting, group), ("targets", group), "all targets"]
            if target_kind == 5:
                target = self.draw(targets, lambda d: 3 + d)
            else:
                target = 0 if target_kind == 4 else self.read(group, target_kind, depth + 1)
            for urn in targets if target_kind in (2, 3) else []:
                self.urns[urn].append(target)
            endings += [self.alphabet[letter] + ending for ending in self.endings[target]]
            self.edges += 1
        self.endings.append(endings)
        return len(self.endings) - 1
