"""Workbooks and Word documents, which are opened in another process.

A few kilobytes can stand for gigabytes, and a library that runs out of memory aborts its process.
"""

import io
import json
import re
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lunisol.words.lists.confined import run_confined
from lunisol.words.lists.lines import FileRow
from lunisol.words.lists.notes import WordListError

MAX_EXPANDED_BYTES = 32_000_000
MAX_MEMORY_BYTES = 256_000_000
MAX_SECONDS = 15
MAX_CELLS = 200_000
MAX_CHARACTERS = 3_000_000
_MOST_MEMBERS = 10_000

_ZIP, _COMPOUND = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MEMBER = b"PK\x01\x02"
_STREAMS = ("EncryptedPackage", "WordDocument", "Workbook")
# A FilePass record follows the one that opens the workbook.
_XLS_PASSWORD = re.compile(rb"\x09\x08\x10\0\0\x06\x05\0.{12}(?:\x86\0\0\0)?\x2f\0", re.DOTALL)
_PARTS = (b"[Content_Types].xml", b"xl/", b"word/", b"opendocument.spreadsheet")


class Sheet(NamedTuple):
    """A document is one sheet, with no name. `sheets` names all those of the workbook."""

    name: str | None
    sheets: tuple[str, ...]
    rows: list[FileRow]


def is_zip(data: bytes) -> bool:
    return data.startswith(_ZIP)


def is_office_file(data: bytes) -> bool:
    return data.startswith((_ZIP, _COMPOUND))


def read_sheets(data: bytes, sheet: str | None, max_rows: int | None) -> Iterator[Sheet]:
    """The named sheet, or else each in turn. A sheet's fault is raised only when it is reached."""
    zipped = is_zip(data)
    is_document = _check_archive(data) if zipped else _check_compound_file(data)
    orders = {
        "zipped": zipped,
        "document": is_document,
        "sheet": sheet and sheet[:100],
        "memory": MAX_MEMORY_BYTES,
        "rows": MAX_CELLS if max_rows is None else max_rows,
        "cells": MAX_CELLS,
        "characters": MAX_CHARACTERS,
    }
    program = [sys.executable, "-P", str(Path(__file__).with_name("office_process.py"))]
    output, finished = run_confined(
        [*program, json.dumps(orders)], data, MAX_MEMORY_BYTES, MAX_SECONDS
    )
    names: tuple[str, ...] = ()
    for answer in map(json.loads, output.split(b"\n")[:-1]):
        match answer:
            case {"error": "too_many_entries"}:
                raise WordListError("too_many_entries", text=str(orders["rows"]))
            case {"error": "no_such_sheet"}:
                raise WordListError("no_such_sheet", text=", ".join(names))
            case {"error": kind}:
                raise _refusal(kind)
            case {"sheets": found}:
                names = tuple(found)
            case {"name": name, "rows": rows}:
                yield Sheet(name, names, [FileRow(line, tuple(cells)) for line, cells in rows])
    if not finished:
        raise _refusal("expands_too_far")


def zip_members(data: bytes) -> list[zipfile.ZipInfo]:
    """What an archive holds, unless it is damaged, has a password or holds too many files."""
    if data.count(_MEMBER) > _MOST_MEMBERS:
        raise _refusal("expands_too_far")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        is_cut_short = any(part in data for part in _PARTS)
        raise _refusal("damaged") if is_cut_short else _other_file("ZIP") from None
    if any(member.flag_bits & 1 for member in members):
        raise _refusal("protected")
    return members


def _check_archive(data: bytes) -> bool:
    """Whether it is a document. Anything but that or a workbook of fair size is refused."""
    members = zip_members(data)
    if sum(member.file_size for member in members) > MAX_EXPANDED_BYTES:
        raise _refusal("expands_too_far")
    folders = {member.filename.partition("/")[0] for member in members}
    if "word" not in folders and "xl" not in folders and _PARTS[-1] not in data:
        raise _other_file("ODT" if b"opendocument.text" in data else "ZIP")
    return "word" in folders


def _check_compound_file(data: bytes) -> bool:
    """The container of XLS also holds DOC, and any encrypted XLSX or DOCX."""
    streams = {name: name.encode("utf-16-le") in data for name in _STREAMS}
    if streams["EncryptedPackage"] or _XLS_PASSWORD.search(data):
        raise _refusal("protected")
    if streams["WordDocument"] and not streams["Workbook"]:
        raise _other_file("DOC")
    return False


def _refusal(kind: str) -> WordListError:
    return WordListError(kind, text=str(MAX_EXPANDED_BYTES) if kind == "expands_too_far" else "")


def _other_file(name: str) -> WordListError:
    return WordListError("not_text", text=name)
