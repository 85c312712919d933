"""From a table and its layout to entries."""

from dataclasses import replace

from lunisol.words.language import Language
from lunisol.words.lists.model import Entry, Layout, Reading, Table
from lunisol.words.lists.spelling import Speller


def read_entry(spelling: str, language: Language | None) -> tuple[Entry, str | None]:
    """The entry that one typed spelling makes, and the fault that leaves it out, if any."""
    speller = Speller(language)
    word = speller.normalise(spelling)
    return Entry(spelling.strip(), word), speller.fault(word)


def read_entries(table: Table, layout: Layout, language: Language | None) -> list[Reading]:
    """Every cell of words, in order. A word's second entry has the fault "duplicate"."""
    readings, seen, heading = [], set(), None
    for index, row in enumerate(table.rows):
        role = layout.rows.get(index, "entries")
        if role == "heading":
            heading = next(filter(None, row), None)
        if role != "entries":
            continue
        cells = dict(zip(layout.columns, row, strict=False))
        clue, group = cells.get("clues") or None, cells.get("groups") or heading
        for column, (holds, cell) in enumerate(zip(layout.columns, row, strict=False)):
            if holds == "words" and cell:
                entry, fault = read_entry(cell, language)
                fault = fault or ("duplicate" if entry.word in seen else None)
                seen.add(entry.word)
                entry = replace(entry, clue=clue, group=group)
                readings.append(Reading(index, column, entry, fault))
    return readings
