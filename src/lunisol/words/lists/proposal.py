"""Proposing what each column and row of a table is, from its cells alone."""

from collections.abc import Mapping

from lunisol.words.language import Language
from lunisol.words.lists.columns import propose_columns
from lunisol.words.lists.download import is_download
from lunisol.words.lists.headings import RowJudge
from lunisol.words.lists.markup import HEADING_MARK
from lunisol.words.lists.model import ColumnRole, Layout, Row, RowRole, Table, filled
from lunisol.words.lists.titles import find_titles
from lunisol.words.lists.worksheets import without_form_lines

_OF_A_DOWNLOAD: dict[int, ColumnRole] = {0: "words", 1: "clues", 2: "groups"}


def propose_layout(
    table: Table,
    language: Language | None,
    *,
    columns: Mapping[int, ColumnRole] | None = None,
    rows: Mapping[int, RowRole] | None = None,
) -> Layout:
    """The likeliest layout that has the `columns` and `rows` that a person has chosen.

    Choosing another column for the words turns the one that was proposed into the clues.
    """
    columns, rows = columns or {}, rows or {}
    width = max(map(len, table.rows), default=0)
    downloaded = bool(table.rows) and is_download(table.rows[0])
    cells = without_form_lines(table.rows, language)
    at = _titles_row(cells, language, rows)
    titles, start = ((), 0) if at is None else (cells[at], at + 1)
    body = [row for index, row in enumerate(cells) if index >= start and index not in rows]
    if downloaded and columns.items() <= _OF_A_DOWNLOAD.items():
        columns = {at: _OF_A_DOWNLOAD.get(at, "unused") for at in range(width)}
    roles = propose_columns(_entry_rows(body), titles, width, language, columns)

    proposed: dict[int, RowRole] = {}
    if not downloaded:
        found = RowJudge(body, titles, roles, language).roles(cells[start:])
        proposed = {start + index: role for index, role in found.items()}
    if at is not None:
        proposed |= _above_titles(cells[:at]) | {at: "titles"}
    return Layout(
        roles, {i: it for i, it in sorted({**proposed, **rows}.items()) if it != "entries"}
    )


def _titles_row(
    rows: list[Row], language: Language | None, chosen: Mapping[int, RowRole]
) -> int | None:
    found = find_titles(rows, language)
    if found is not None and chosen.get(found, "titles") == "titles":
        return found
    # Titles that were chosen further down are those of a later part.
    first = min((index for index, role in chosen.items() if role == "titles"), default=None)
    if first is None or any(len(filled(row)) > 1 for row in rows[:first]):
        return None
    return first if len(filled(rows[first])) > 1 or first == 0 else None


def _entry_rows(body: list[Row]) -> list[Row]:
    """The rows to judge columns by. Where most have several cells, lone ones may be headings."""
    rows = [row for row in body if not (row and row[0].startswith(HEADING_MARK))]
    full = [row for row in rows if len(row) > 1]
    return full if 2 * len(full) > len(rows) else rows


def _above_titles(rows: list[Row]) -> dict[int, RowRole]:
    """The first group is named by the last marked line, or else the first that is no sentence."""
    lone = [index for index, row in enumerate(rows) if len(filled(row)) == 1]
    marked = [index for index in lone if filled(rows[index])[0].startswith(HEADING_MARK)]
    headings = marked or [it for it in lone if not filled(rows[it])[0].endswith(".")][:1]
    return {index: "heading" if index in headings else "unused" for index in range(len(rows))}
