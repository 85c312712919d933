"""The ZIP files in which Slack and WhatsApp export. Photos and other files are never unpacked."""

import io
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from lunisol.features.history.reading.model import unreadable_file
from lunisol.words.lists.office import MAX_EXPANDED_BYTES, zip_members

# Slack writes several kilobytes for each grid. Its files are unpacked one at a time.
MOST_UNPACKED_BYTES = 8 * MAX_EXPANDED_BYTES

_OFFICE_FILES = {"xl/workbook.xml", "xl/workbook.bin", "word/document.xml", "mimetype"}
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # Others can't be stopped at a given size.


class Archive:
    def __init__(self, data: bytes) -> None:
        members = {PurePosixPath(it.filename.replace("\\", "/")): it for it in zip_members(data)}
        # macOS adds a hidden twin of each file.
        self._members = {path: it for path, it in members.items() if path.name[:2] != "._"}
        self._file = zipfile.ZipFile(io.BytesIO(data))
        self.paths = sorted(self._members, key=lambda it: (it.name, it))
        self.is_office_file = any(str(it) in _OFFICE_FILES for it in members)

    def read(self, paths: Sequence[PurePosixPath]) -> Iterator[bytes]:
        sizes = [self._members[it].file_size for it in paths]
        if max(sizes, default=0) > MAX_EXPANDED_BYTES or sum(sizes) > MOST_UNPACKED_BYTES:
            raise unreadable_file("too_much")
        return (self._unpacked(self._members[it]) for it in paths)

    def _unpacked(self, member: zipfile.ZipInfo) -> bytes:
        if member.compress_type not in _METHODS:
            raise unreadable_file("damaged")
        try:
            with self._file.open(member) as file:
                return file.read(member.file_size)
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError):
            raise unreadable_file("damaged") from None
