"""The program that opens one workbook or document, in a process of its own.

It reads the file from standard input and its orders from its argument, and prints JSON lines:
the names of the sheets, then each sheet's rows, or at any point an error. It imports nothing from
Lunisol, so that it starts quickly.
"""

import contextlib
import io
import json
import sys
import zipfile
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

_MANIFEST = "META-INF/manifest.xml"

Rows = Iterator[tuple[int, list[str]]]


class UnreadableError(Exception):
    """Its argument is a kind of `WordListError`."""


def main() -> None:
    orders = json.loads(sys.argv[1])
    _limit_memory(orders["memory"])
    file = io.BytesIO(sys.stdin.buffer.read())
    try:
        if orders["zipped"]:
            # The standard library stops at a member's stated size, which other readers do not.
            with zipfile.ZipFile(file) as archive:
                if archive.testzip():
                    raise UnreadableError("damaged")
                if _MANIFEST in archive.namelist() and b"encryption-data" in archive.read(
                    _MANIFEST
                ):
                    raise UnreadableError("protected")
            file.seek(0)
        _print_sheets(file, orders)
    except UnreadableError as error:
        _print({"error": error.args[0]})
    except BaseException as error:  # A damaged file can raise anything, even a panic of Rust's.
        _print({"error": _kind_of(error)})


def _limit_memory(size: int) -> None:
    """The parent watches the memory on every system. Linux can also refuse it outright."""
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with contextlib.suppress(ValueError, OSError):  # macOS refuses it
            resource.setrlimit(resource.RLIMIT_AS, (size, size))


def _kind_of(error: BaseException) -> str:
    # lxml reports a failed allocation as a syntax error, and calamine has limits of its own.
    signs = ("memory", "unknown error", "limit", "exceed")
    too_much = isinstance(error, MemoryError) or any(it in str(error).lower() for it in signs)
    return "expands_too_far" if too_much else "damaged"


def _print_sheets(file: io.BytesIO, orders: dict[str, Any]) -> None:
    document = [(None, _document(file, orders["rows"]))]
    sheets = document if orders["document"] else _workbook(file, orders["sheet"])
    cells = characters = 0
    for name, rows in sheets:
        kept = []
        for number, row in rows:
            while row and not row[-1].strip():
                row.pop()
            if not row:
                continue
            kept.append((number, row))
            cells, characters = cells + len(row), characters + sum(map(len, row))
            if len(kept) > orders["rows"]:
                raise UnreadableError("too_many_entries")
            if cells > orders["cells"] or characters > orders["characters"]:
                raise UnreadableError("expands_too_far")
        _print({"name": name, "rows": kept})


def _workbook(file: io.BytesIO, wanted: str | None) -> Iterable[tuple[str | None, Rows]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(file)
    names = [
        sheet.name
        for sheet in book.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    ]
    _print({"sheets": names})
    if wanted is not None:
        by_name = {str(number): name for number, name in enumerate(names, 1)}
        by_name |= {name.casefold(): name for name in book.sheet_names}
        if wanted.casefold() not in by_name:
            raise UnreadableError("no_such_sheet")
        names = [by_name[wanted.casefold()]]
    for name in names:
        sheet = book.get_sheet_by_name(name)
        rows = enumerate(sheet.iter_rows() if sheet.start else (), 1)
        yield name, ((number, list(map(_text, row))) for number, row in rows if any(row))


def _text(value: object) -> str:
    if value is False:  # an empty tick box
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return value.isoformat(" ") if isinstance(value, datetime) else str(value)


def _document(file: io.BytesIO, max_rows: int) -> Rows:
    """Each line of a paragraph and each row of a table, with Markdown for their styles."""
    import docx
    from docx.table import Table

    document = docx.Document(file)
    if len(document.element.body) > max_rows + 1:  # Its last part is the page's layout.
        raise UnreadableError("too_many_entries")
    styles = {style.style_id: (style.name or "").lower() for style in document.styles}
    number = 0
    for block in document.iter_inner_content():
        rows = _table(block) if isinstance(block, Table) else _paragraph(block, styles)
        for row in rows:
            number += 1
            yield number, row


def _table(table: Any) -> Iterator[list[str]]:
    for row in table.rows:
        cells = row.cells  # A merged cell is there once for each column that it spans.
        yield ["" if at and it is cells[at - 1] else it.text for at, it in enumerate(cells)]


def _paragraph(paragraph: Any, styles: dict[str, str]) -> Iterator[list[str]]:
    # Paragraph.style searches all the styles each time.
    style = styles.get(paragraph._p.style, "")
    runs = [run for run in paragraph.runs if run.text.strip()]
    for line in paragraph.text.split("\n"):
        if line.strip() and style.startswith(("heading", "title", "subtitle")):
            yield [f"## {line.strip()}"]
        elif line.strip() and runs and all(run.bold for run in runs):
            yield [f"**{line.strip()}**"]
        else:
            yield [line]


def _print(answer: dict[str, object]) -> None:
    sys.stdout.buffer.write(json.dumps(answer, ensure_ascii=False).encode(errors="replace") + b"\n")
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
