"""Proposing what each column and row of a table is."""

from collections.abc import Mapping

from lunisol.words.language import Language
from lunisol.words.lists.headings import word_column
from lunisol.words.lists.model import ColumnRole, Layout, RowRole, Table


def propose_layout(
    table: Table,
    language: Language | None,
    *,
    columns: Mapping[int, ColumnRole] | None = None,
    rows: Mapping[int, RowRole] | None = None,
) -> Layout:
    """The likeliest layout that has the `columns` and `rows` that a person has chosen."""
    roles = dict(columns or {})
    width = max(map(len, table.rows), default=0)
    wanted: tuple[ColumnRole, ...] = ("words", "clues", "groups")
    free = (column for column in range(width) if column not in roles)
    roles |= dict(zip(free, [it for it in wanted if it not in roles.values()], strict=False))
    titled = bool(table.rows) and word_column(list(table.rows[0])) is not None
    proposed: dict[int, RowRole] = {0: "titles"} if titled else {}
    return Layout(
        tuple(roles.get(column, "unused") for column in range(width)),
        {row: role for row, role in (proposed | dict(rows or {})).items() if role != "entries"},
    )
