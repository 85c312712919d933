"""From a file's bytes to its text."""

import codecs
import re
from collections.abc import Callable

from lunisol.words.lists.notes import Notebook, WordListError

SAMPLE_BYTES = 1 << 16
CONVINCING = 0.8

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
SIGNATURES = {
    b"PK\x03\x04": "XLSX, DOCX or ZIP",
    b"\xd0\xcf\x11\xe0": "XLS or DOC",
    b"%PDF-": "PDF",
    b"{\\rtf": "RTF",
    b"\x1f\x8b": "gzip",
    b"\xfd7zXZ": "xz",
    b"\x89LSD": "LSD",
}
# Python counts these as text encodings. No file is saved in one, and some take quadratic time.
NOT_FOR_FILES = {"idna", "punycode", "raw-unicode-escape", "unicode-escape"}
LINE_BREAK = re.compile("\r{1,2}\n|[\r\v\f\x85\u2028\u2029]")
LETTERS = re.compile(rb"[A-Za-z\x80-\x83\x86-\x90\x98-\x9f\xa1-\xaa\xac-\xba\xbc-\xff]+")
# Western words are ASCII with an accent here and there; Cyrillic ones have no ASCII at all.
TYPICAL_WORD = {
    "windows-1252": re.compile(rb"[\xc0-\xff]|(?=.*[A-Za-z])[A-Za-z\x8c\x9c\xc0-\xff]+"),
    "windows-1251": re.compile(rb"[\xa8\xb8\xaa\xba\xaf\xb2\xb3\xbf-\xff]+"),
}


def decode(
    data: bytes, encoding: str | None, is_word: Callable[[str], bool], notes: Notebook
) -> str:
    """A byte order mark is believed first, then `encoding`, then what the bytes look like."""
    for signature, name in SIGNATURES.items():
        if data.startswith(signature):
            raise WordListError("not_text", text=name)
    marked = next((name for mark, name in BYTE_ORDER_MARKS.items() if data.startswith(mark)), None)
    encoding = marked or encoding or _unmarked_utf16(data) or _single_byte(data, is_word) or "utf-8"
    try:
        text = data.decode(_file_encoding(encoding))
    except UnicodeDecodeError as error:
        line = _line_at(data, error.start, error.encoding.replace("charmap", "latin-1"))
        raise WordListError("bad_bytes", line, encoding) from None
    except (LookupError, ValueError):
        raise WordListError("unknown_encoding", text=encoding) from None
    if encoding != "utf-8":
        notes.add("encoding", None, encoding)
    return text


def tidy(text: str) -> str:
    """The text with plain line feeds, and without the marks that editors leave in it."""
    text = LINE_BREAK.sub("\n", text.replace("\ufeff", "").rstrip("\0\x1a"))
    if "\0" in text:
        raise WordListError("not_text", text.count("\n", 0, text.index("\0")) + 1, "binary data")
    return text


def _file_encoding(name: str) -> str:
    if codecs.lookup(name).name in NOT_FOR_FILES:
        raise LookupError(name)
    return name


def _unmarked_utf16(data: bytes) -> str | None:
    """In UTF-16 most high bytes of Latin, Greek and Cyrillic text are below 5."""
    sample = data[:SAMPLE_BYTES]
    for name, high_bytes in (("utf-16-le", sample[1::2]), ("utf-16-be", sample[::2])):
        if sum(byte < 5 for byte in high_bytes) > CONVINCING * len(high_bytes):
            return name
    return None


def _single_byte(data: bytes, is_word: Callable[[str], bool]) -> str | None:
    """The Windows code page that makes words of the data, or None if it is UTF-8."""
    try:
        data.decode()
    except UnicodeDecodeError as error:
        first = error.start
    else:
        return None
    sample = data[max(0, first - SAMPLE_BYTES) : first + SAMPLE_BYTES]
    if b"\0" in sample:
        raise WordListError("not_text", text="binary data")
    words = [word for word in LETTERS.findall(sample) if not word.isascii()]
    as_utf8 = sample.decode(errors="replace")
    if 2 * as_utf8.count("\ufffd") <= sum(not character.isascii() for character in as_utf8):
        return None  # UTF-8 with a damaged spot, which decoding will point out
    if not words:
        return "windows-1252"  # only quotes, dashes and spaces, on which the two pages agree
    fitting = [name for name in TYPICAL_WORD if _fits(words, name, is_word)]
    if len(fitting) != 1:
        raise WordListError("which_encoding", _line_at(data, first, "latin-1"))
    return fitting[0]


def _fits(words: list[bytes], encoding: str, is_word: Callable[[str], bool]) -> bool:
    typical = filter(TYPICAL_WORD[encoding].fullmatch, words)
    return sum(is_word(word.decode(encoding)) for word in typical) >= CONVINCING * len(words)


def _line_at(data: bytes, offset: int, encoding: str) -> int:
    return len(re.findall("\r\n|\r|\n", data[:offset].decode(encoding, "replace"))) + 1
