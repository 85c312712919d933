"""The file around an automaton: signature, version, checksum."""

import lzma
import struct
import zlib
from array import array

from lunisol.words.packed.automaton import Automaton

HEADER = struct.Struct("<4sBIII")


class DictionaryError(ValueError):
    """A file is not a dictionary that this release can read, or words cannot be packed."""


def write(automaton: Automaton, count: int) -> bytes:
    body = automaton.accepts + bytes(automaton.starts) + bytes(automaton.targets)
    body = lzma.compress(body + automaton.letters.encode(), preset=1)
    data = HEADER.pack(b"\x89LSD", 0, count, len(automaton.accepts), len(automaton.targets)) + body
    return data + zlib.crc32(data).to_bytes(4, "little")


def read(data: bytes) -> tuple[Automaton, int]:
    if data[:5] != b"\x89LSD\0" or zlib.crc32(data[:-4]).to_bytes(4, "little") != data[-4:]:
        raise DictionaryError("not a dictionary, or a damaged one")
    _, _, count, states, edges = HEADER.unpack_from(data)
    body = lzma.decompress(data[HEADER.size : -4])
    middle = 5 * states + 4
    end = middle + 4 * edges
    starts, targets = array("I", body[states:middle]), array("I", body[middle:end])
    return Automaton(body[end:].decode(), targets, starts, body[:states]), count
