"""Decoded automata kept on disk, so that only the first process to open a dictionary decodes it.

An entry is named by the packed file's content, so none can be stale. It is read and not mapped:
that takes a millisecond, and a mapped file that is cut short later would kill the process.
"""

import hashlib
import os
import struct
import sys
import uuid
import zlib
from array import array
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from lunisol.words.packed import container
from lunisol.words.packed.automaton import Automaton

MOST_ENTRIES = 32
_LAYOUT = f"1-{sys.byteorder}"  # A change to the entries' layout takes a new number.
_OUR_FILES = "[0-9a-f]" * 64 + "-*"  # The folder is the user's choice, and may hold others.
_CHECKSUM = struct.Struct("=I")
_COUNTS = struct.Struct("=II")  # Edges, states.


def decoded(packed: bytes) -> Automaton:
    """As `container.read`. A cache that is damaged or can't be written costs only time."""
    try:
        folder = Path(os.environ.get("LUNISOL_CACHE_DIR") or user_cache_path("lunisol", False))
    except RuntimeError:  # This user has no home folder.
        return container.read(packed)
    entry = folder / "dictionaries" / f"{hashlib.sha256(packed).hexdigest()}-{_LAYOUT}"
    with suppress(OSError):
        if found := _read(entry):
            return found
    automaton = container.read(packed)
    with suppress(OSError):
        _write(entry, automaton)
    return automaton


def _read(entry: Path) -> Automaton | None:
    data = memoryview(entry.read_bytes())
    body = data[_CHECKSUM.size :]
    if data[: _CHECKSUM.size] != _checksum(entry, body):
        return None
    edges, states = _COUNTS.unpack_from(body)
    targets, starts = array("I"), array("I")
    rest = body[_COUNTS.size :]
    for numbers, count in ((targets, edges), (starts, states + 1)):
        numbers.frombytes(rest[: count * numbers.itemsize])
        rest = rest[count * numbers.itemsize :]
    return Automaton(str(rest[states:], "utf-8"), targets, starts, bytes(rest[:states]))


def _write(entry: Path, automaton: Automaton) -> None:
    counts = _COUNTS.pack(len(automaton.targets), len(automaton.accepts))
    numbers = automaton.targets.tobytes() + automaton.starts.tobytes()
    body = counts + numbers + automaton.accepts + automaton.letters.encode()
    entry.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    newest_first = sorted(entry.parent.glob(_OUR_FILES), key=lambda it: -it.stat().st_mtime)
    for old in newest_first[MOST_ENTRIES - 1 :]:
        old.unlink()
    partial = entry.with_suffix(f".{uuid.uuid4().hex}")
    try:
        partial.write_bytes(_checksum(entry, body) + body)
        partial.replace(entry)
    finally:
        partial.unlink(missing_ok=True)


def _checksum(entry: Path, body: bytes | memoryview) -> bytes:
    """It covers the name too, so that one dictionary's entry can't pass for another's."""
    return _CHECKSUM.pack(zlib.crc32(body, zlib.crc32(entry.name.encode())))
