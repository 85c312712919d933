"""The smallest workbooks and documents that hold some rows."""

import io
import struct
import zipfile

import docx

_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def archive(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, text in members.items():
            zipped.writestr(name, text, zipfile.ZIP_STORED if name == "mimetype" else None)
    return file.getvalue()


def xlsx(far_cell=None, **sheets):
    def cell(place, text):
        return f'<c r="{place}" t="inlineStr"><is><t>{text}</t></is></c>'

    def relations(*links):
        found = (
            f'<Relationship Id="{name}" Type="{_RELATIONS}/{kind}" Target="{target}"/>'
            for name, kind, target in links
        )
        return f"<Relationships>{''.join(found)}</Relationships>"

    listed = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
    members = {
        "_rels/.rels": relations(("book", "officeDocument", "xl/workbook.xml")),
        "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_RELATIONS}">'
        f"<sheets>{listed}</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": relations(
            *((name, "worksheet", f"worksheets/{name}.xml") for name in sheets)
        ),
    }
    for name, rows in sheets.items():
        cells = [
            "".join(cell(f"{letter}{at}", text) for letter, text in zip("ABCD", row, strict=False))
            for at, row in enumerate(rows, 1)
        ]
        cells += [cell(far_cell, "far")] if far_cell else []
        data = "".join(f"<row>{row}</row>" for row in cells)
        members[f"xl/worksheets/{name}.xml"] = (
            f"<worksheet {_MAIN}><sheetData>{data}</sheetData></worksheet>"
        )
    return archive(members)


def ods(rows, manifest=""):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    data = "".join(
        f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows
    )
    return archive(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f"<manifest:manifest>{manifest}</manifest:manifest>",
            "content.xml": f'<office:spreadsheet><table:table table:name="List">{data}'
            "</table:table></office:spreadsheet>",
        }
    )


def xls(rows):
    """BIFF8 records, as the one stream of a compound file."""

    def record(kind, body=b""):
        return struct.pack("<HH", kind, len(body)) + body

    def opening(kind):
        return record(0x809, struct.pack("<HH12x", 0x600, kind))

    def entry(name, kind, start, size):
        text = f"{name}\0".encode("utf-16-le")
        return struct.pack(
            "<64sHBB3i36xiQ", text, len(text), kind, 1, -1, -1, 1 if kind == 5 else -1, start, size
        )

    book = opening(5) + record(0x85, struct.pack("<IHBB4s", 40, 0, 4, 0, b"List")) + record(0xA)
    labels = (
        record(0x204, struct.pack("<4HB", at, column, 0, len(text), 1) + text.encode("utf-16-le"))
        for at, row in enumerate(rows)
        for column, text in enumerate(row)
    )
    stream = (book + opening(16) + b"".join(labels) + record(0xA)).ljust(4096, b"\0")
    header = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack(
        "<16x5H6x10i", 0x3E, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, -2, 0, -2, 0, 0
    )
    chains = struct.pack("<10i", -3, -2, *range(3, 10), -2)
    folder = entry("Root Entry", 5, -2, 0) + entry("Workbook", 2, 2, len(stream))
    return (
        header.ljust(512, b"\xff") + chains.ljust(512, b"\xff") + folder.ljust(512, b"\0") + stream
    )


def word_document(rows=(), heading=None, bullets=()):
    document, file = docx.Document(), io.BytesIO()
    if heading:
        document.add_heading(heading)
    for text in bullets:
        document.add_paragraph(text, "List Bullet")
    table = document.add_table(0, max(map(len, rows), default=1))
    for row in rows:
        for cell, text in zip(table.add_row().cells, row, strict=False):
            cell.text = text
    document.save(file)
    return file.getvalue()
