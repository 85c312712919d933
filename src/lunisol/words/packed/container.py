"""The file around the edges: signature, version, sizes, alphabet and checksum."""

import re
import struct
import zlib
from collections import Counter
from collections.abc import Callable
from itertools import chain

from lunisol.words.packed.automaton import Automaton, build
from lunisol.words.packed.errors import DictionaryError, corrupt
from lunisol.words.packed.walk import read_edges, write_edges

SIGNATURE = b"\x89LSD"
VERSION = 1
# Signature, version, then the numbers of: bytes in the file, edges, bytes in the alphabet.
HEADER = struct.Struct("<4sBIII")
UNIT = struct.Struct("<I")

MAX_LETTERS = 65_536
# Keeps the work of opening in proportion to the file. Real lists need about a byte an edge.
MAX_EDGES_PER_UNIT = 32
# Control characters, line breaks and surrogates: none could be printed one word a line.
UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def write(automaton: Automaton, progress: Callable[[float], object]) -> bytes:
    alphabet = _choose_alphabet(automaton)
    edge_count = len(automaton.targets)
    stream = write_edges(automaton, alphabet, progress) if edge_count else []
    while len(stream) * MAX_EDGES_PER_UNIT < edge_count:
        stream.append(0)
    spelled = alphabet.encode()
    body = spelled + b"".join(map(UNIT.pack, stream))
    size = HEADER.size + len(body) + UNIT.size
    data = HEADER.pack(SIGNATURE, VERSION, size, edge_count, len(spelled))
    return data + body + UNIT.pack(zlib.crc32(data + body))


def _choose_alphabet(automaton: Automaton) -> str:
    """Common letters first, which packs half a per cent smaller than code point order."""
    counts = Counter(automaton.letters)
    alphabet = "".join(sorted(counts, key=lambda letter: (-counts[letter], letter)))
    if unprintable := UNPRINTABLE.search(alphabet):
        raise DictionaryError(f"a word has the character {unprintable[0]!r}, which is not text")
    if len(alphabet) > MAX_LETTERS:
        raise DictionaryError(f"the words use more than {MAX_LETTERS:,} different letters")
    return alphabet


def check_header(data: bytes) -> None:
    """Refuse what the first `HEADER.size` bytes show to be no file for this release."""
    if not data:
        raise DictionaryError("the file is empty")
    if not SIGNATURE.startswith(data[: len(SIGNATURE)]):
        raise DictionaryError("this is not a Lunisol dictionary")
    if len(data) < HEADER.size:
        raise DictionaryError("the dictionary is truncated: it ends within its header")
    version = data[len(SIGNATURE)]
    if version > VERSION:
        raise DictionaryError(
            f"the dictionary's format is version {version}, newer than the version {VERSION} "
            "that this release reads; upgrade Lunisol"
        )
    if version < VERSION:
        raise corrupt(f"there is no format version {version}")


def read(data: bytes) -> Automaton:
    check_header(data)
    _, _, size, edge_count, alphabet_bytes = HEADER.unpack_from(data)
    _check_whole(data, size)
    body = data[HEADER.size : -UNIT.size]
    units, spare = divmod(len(body) - alphabet_bytes, UNIT.size)
    if spare or edge_count > units * MAX_EDGES_PER_UNIT:
        raise corrupt("its sizes do not agree")
    alphabet = _read_alphabet(body[:alphabet_bytes])
    stream = chain.from_iterable(UNIT.iter_unpack(body[alphabet_bytes:]))
    return read_edges(stream, alphabet, edge_count) if body else build([])


def _check_whole(data: bytes, size: int) -> None:
    if len(data) < max(size, HEADER.size + UNIT.size):
        raise DictionaryError(f"the dictionary is truncated: {len(data):,} of {size:,} bytes")
    if len(data) > size:
        raise corrupt(f"it should have {size:,} bytes, not {len(data):,}")
    if data[-UNIT.size :] != UNIT.pack(zlib.crc32(data[: -UNIT.size])):
        raise corrupt("its checksum does not match")


def _read_alphabet(spelled: bytes) -> str:
    try:
        alphabet = spelled.decode()
    except UnicodeDecodeError:
        raise corrupt("its alphabet is not UTF-8") from None
    if len(alphabet) > min(len(set(alphabet)), MAX_LETTERS) or UNPRINTABLE.search(alphabet):
        raise corrupt("its alphabet is not a set of letters")
    return alphabet
