"""Word sets, and files changed with care."""

import hashlib
import zlib
from itertools import product

from hypothesis import strategies as st

LETTERS = st.characters(exclude_categories=["Cc", "Cs", "Zl", "Zp"])
word_sets = st.one_of(
    st.sets(st.text("abc", min_size=1, max_size=7), max_size=60),
    st.sets(st.text(LETTERS, min_size=1, max_size=8), max_size=25),
)


def inflected(stems, alphabet="aeioubdklmnrstz"):
    """Like a real language: arbitrary stems in a few paradigms. The same on every Python."""
    paradigms = [("", "s"), ("", "s", "ed", "ing"), ("a", "ata", "i", "ite"), ("",)]
    words = set()
    for number in range(stems):
        size, paradigm, *letters = hashlib.sha256(str(number).encode()).digest()
        stem = "".join(alphabet[letter % len(alphabet)] for letter in letters[: 2 + size % 6])
        prefixes = ("", "un", "re")[: 1 + size % 3]
        words.update(map("".join, product(prefixes, [stem], paradigms[paradigm % 4])))
    return sorted(words)


def resealed(data):
    """The file with its size and checksum made right, so that only deeper checks can object."""
    data = bytes(data[:5]) + len(data).to_bytes(4, "little") + bytes(data[9:-4])
    return data + zlib.crc32(data).to_bytes(4, "little")
