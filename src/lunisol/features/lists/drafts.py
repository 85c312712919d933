"""Drafts: a file or an edited table, with what each of its cells was taken for."""

from lunisol.app.work import Work
from lunisol.features.lists.entries import (
    LONGEST_CLUE,
    LONGEST_GROUP,
    LONGEST_SPELLING,
    MOST_WORDS,
    checked,
    read_from_file,
    with_own_faults,
)
from lunisol.features.lists.reading import MOST_ENTRIES, readers_note, refusing_bad_lists
from lunisol.features.lists.types import (
    ChosenLayout,
    Draft,
    DraftEntry,
    DraftLayout,
    EditedTable,
    FileQuery,
)
from lunisol.features.lists.vocabulary import blocked_in
from lunisol.features.players import Player
from lunisol.library.vocabulary import find_language
from lunisol.words.language import Language
from lunisol.words.lists import (
    Entry,
    Table,
    WordListError,
    propose_layout,
    read_entries,
    read_table,
)

# More than a list may keep, so that a wrong layout or a few rows too many can be mended.
MOST_DRAFT_ENTRIES = 2 * MOST_WORDS
MOST_CELLS = 100_000
MOST_CHARACTERS = 2_000_000  # A small workbook can hold far more, and the answer repeats them.


def draft_of_file(work: Work, player: Player, data: bytes, asked: FileQuery) -> Draft:
    language = find_language(asked.language)
    with refusing_bad_lists():
        table = read_table(
            data, language, encoding=asked.encoding, sheet=asked.sheet, max_entries=MOST_ENTRIES
        )
        return _draft(work, table, ChosenLayout(), language)


def draft_of_table(work: Work, player: Player, asked: EditedTable) -> Draft:
    table = Table(tuple(tuple(cell.strip() for cell in row) for row in asked.rows))
    with refusing_bad_lists():
        return _draft(work, table, asked.layout, find_language(asked.language))


def _draft(work: Work, table: Table, chosen: ChosenLayout, language: Language) -> Draft:
    _check_size(table)
    columns = {index: role for index, role in enumerate(chosen.columns[: _width(table)]) if role}
    rows = {index: role for index, role in chosen.rows.items() if 0 <= index < len(table.rows)}
    layout = propose_layout(table, language, columns=columns, rows=rows)
    readings = read_entries(table, layout, language)
    if len(readings) > MOST_DRAFT_ENTRIES:
        raise WordListError("too_many_entries", text=str(MOST_DRAFT_ENTRIES))
    kept = with_own_faults(read_from_file(it.entry, it.fault) for it in readings)
    entries = [
        DraftEntry(**vars(entry), row=it.row, column=it.column, shortened=_is_too_long(it.entry))
        for it, entry in zip(
            readings, checked(kept, language, blocked_in(work, language)), strict=True
        )
    ]
    return Draft(
        language=language.code,
        sheet=table.sheet,
        sheets=list(table.sheets),
        rows=list(map(list, table.rows)),
        layout=DraftLayout(list(layout.columns), dict(layout.rows)),
        entries=entries,
        notes=list(map(readers_note, table.notes)),
    )


def _check_size(table: Table) -> None:
    if len(table.rows) > MOST_ENTRIES:
        raise WordListError("too_many_entries", text=str(MOST_ENTRIES))
    if sum(map(len, table.rows)) > MOST_CELLS:
        raise WordListError("too_many_entries", text=str(MOST_CELLS))
    if sum(len(cell) for row in table.rows for cell in row) > MOST_CHARACTERS:
        raise WordListError("too_large", text=str(MOST_CHARACTERS))


def _width(table: Table) -> int:
    return max(map(len, table.rows), default=0)


def _is_too_long(entry: Entry) -> bool:
    return (
        len(entry.spelling) > LONGEST_SPELLING
        or len(entry.clue or "") > LONGEST_CLUE
        or len(entry.group or "") > LONGEST_GROUP
    )
