"""From a table and its layout to entries."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from lunisol.words.language import Language
from lunisol.words.lists.conventions import conventions
from lunisol.words.lists.download import is_download
from lunisol.words.lists.model import (
    ColumnRole,
    Entry,
    Layout,
    Reading,
    Row,
    RowRole,
    Table,
    cell_at,
    columns_of,
    filled,
)
from lunisol.words.lists.names import group_name, names_in
from lunisol.words.lists.spelling import Speller

# A cell of words: its row, column and text, and its clue and group.
Place = tuple[int, int, str, str | None, str | None]


def read_entry(spelling: str, language: Language | None) -> tuple[Entry, str | None]:
    """The entry that one typed spelling makes, and the fault that leaves it out, if any."""
    spelling, word, fault = Speller(language).read(spelling.strip())
    return Entry(spelling, word), fault


def read_entries(table: Table, layout: Layout, language: Language | None) -> list[Reading]:
    """Every cell of words, in order. A word's second entry has the fault "duplicate".

    A row that has no word where there should be one has the fault "missing_word".
    """
    speller, readings, seen = Speller(language), [], set()
    places = Places(table.rows, layout.columns, language)
    rows = ((at, row, layout.rows.get(at, "entries")) for at, row in enumerate(table.rows))
    for row, column, cell, clue, group in places.of(rows):
        spelling, word, fault = speller.read(cell) if cell else ("", "", "missing_word")
        if not fault:
            fault = "duplicate" if word in seen else None
            seen.add(word)
        readings.append(Reading(row, column, Entry(spelling, word, clue, group), fault))
    return readings


class Places:
    """Finds the cells of words in a table that opens with `start`, with their clues and groups."""

    def __init__(
        self, start: Sequence[Row], columns: Sequence[ColumnRole], language: Language | None
    ) -> None:
        self._names = names_in(language)
        self._words, self._groups = columns_of(columns, "words"), columns_of(columns, "groups")
        clues = columns_of(columns, "clues")
        # Lists side by side each have their own clues.
        in_turn = len(clues) == len(self._words)
        self._clues = {it: [clues[at]] if in_turn else clues for at, it in enumerate(self._words)}
        self._articles = conventions(language).entries.before if language else frozenset()
        self._unused = columns_of(columns, "unused")
        self._verbatim = bool(start) and is_download(start[0])
        # A group's name may be written, or merged, once for all its rows.
        names = [name for row in start if (name := _joined(row, self._groups))]
        self._carries = not self._verbatim and len(names) == len(list(groupby(names)))
        self._titles: Row = ()
        self._heading: str | None = None
        self._carried: str | None = None

    def of(self, rows: Iterable[tuple[int, Row, RowRole]]) -> Iterator[Place]:
        """Row by row, but column by column where each column is a group."""
        section: list[Place] = []
        is_plain = self._words == [0] and not self._groups and not self._clues[0]
        for index, row, role in rows:
            if role == "entries" and is_plain and row and row[0]:
                yield index, 0, row[0], None, self._heading
            elif role == "entries" and len(self._words) > 1 and self._titles:
                section += self._in_row(index, row)
            elif role == "entries":
                yield from self._in_row(index, row)
            elif role != "unused":
                yield from sorted(section, key=lambda place: place[1])
                section = []
                self._begin(row, role)
        yield from sorted(section, key=lambda place: place[1])

    def _begin(self, row: Row, role: RowRole) -> None:
        self._carried = None
        if role == "titles":
            self._titles = row
        else:
            self._heading = ": ".join(filter(None, map(group_name, filled(row)))) or None

    def _in_row(self, index: int, row: Row) -> Iterator[Place]:
        group = self._group_in(row) or self._carried
        self._carried = group if self._carries else None
        columns = [column for column in self._words if cell_at(row, column)]
        if not columns and any(cell for at, cell in enumerate(row) if at not in self._groups):
            columns = self._words[:1]
        for column in columns:
            clue = _joined(row, self._clues[column])
            named = group or self._group_over(column) or self._heading
            yield index, column, self._with_article(row, column), clue, named

    def _with_article(self, row: Row, column: int) -> str:
        """An article may have a column of its own, before the word's."""
        word = cell_at(row, column)
        article = cell_at(row, column - 1) if column - 1 in self._unused else ""
        if article not in self._articles or not word.isalpha():
            return word
        return article + word if article.endswith("'") else f"{article} {word}"

    def _group_in(self, row: Row) -> str | None:
        name = _joined(row, self._groups)
        if not name or self._verbatim:
            return name
        if (number := name.removesuffix(".0")).isdigit():  # "3" under "Week" is "Week 3"
            return f"{cell_at(self._titles, self._groups[0])} {number}".strip()
        return group_name(name)

    def _group_over(self, column: int) -> str | None:
        title = cell_at(self._titles, column)
        if len(self._words) < 2 or not title:
            return None
        is_name = self._names.is_label(title) or not self._names.kind(title)
        return group_name(title) if is_name else None


def _joined(row: Row, columns: list[int]) -> str | None:
    return ", ".join(cell for column in columns if (cell := cell_at(row, column))) or None
