"""Proposing which rows hold no entries: headings, titles, totals and remarks."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from lunisol.words.language import Language
from lunisol.words.lists.knowledge import Cells, known, share
from lunisol.words.lists.markup import HEADING_MARK
from lunisol.words.lists.model import ColumnRole, Row, RowRole, cell_at, columns_of, filled
from lunisol.words.lists.names import LONGEST_NAME, names_in
from lunisol.words.lists.sections import translated_headings
from lunisol.words.lists.spelling import BULLET
from lunisol.words.lists.titles import are_plainly_titles

_ROWS_JUDGED = 500
_MOST_OPENING_ROWS = 10
_FEWEST_TURNED = 8
_MOST_WORDS_OF_A_NAME = 5
_RULE = re.compile(r"[-=_*~ ]{3,}")
_DECORATED = re.compile(r"\[[^\[\]]+\]|[-=*~]{2,}.*[-=*~]{2}")


class RowJudge:
    """Judges rows against what is usual in the table that `start` opens."""

    def __init__(
        self,
        start: Sequence[Row],
        titles: Row,
        columns: Sequence[ColumnRole],
        language: Language | None,
    ) -> None:
        self._titles, self._language, self._names = titles, language, names_in(language)
        self._words = columns_of(columns, "words") or [0]
        self._clues = columns_of(columns, "clues")
        rows = [row for row in start[:_ROWS_JUDGED] if any(row) and not _is_marked(row)]
        self._full = [row for row in rows if len(filled(row)) > 1]
        lone = [filled(row)[0] for row in rows if len(filled(row)) == 1]
        unnumbered = sum(not self._names.is_numbered(cell) for cell in lone)
        self._is_table = len(self._full) >= (unnumbered if self._full else len(rows))
        self._usual = self._full if self._is_table else rows
        self._bulleted = share(BULLET.match(filled(row)[0]) for row in rows) > 0.6
        self._has_sections = len(lone) > 1 and len(filled(rows[0])) == 1
        # "Example: ..." may follow each entry, and is split like one.
        firsts = Counter(row[0] for row in self._full if row[0][:1].isupper())
        self._asides = {it for it, count in firsts.items() if count > 2 and self._names.kind(it)}
        self._has_lone_words = any(cell.islower() and " " not in cell for cell in lone)
        self._translated = translated_headings(self._full, language)

    def roles(self, rows: Sequence[Row], *, is_start: bool = True) -> dict[int, RowRole]:
        roles: dict[int, RowRole] = {}
        opening = is_start
        for index, row in enumerate(rows):
            if len(row) == 1 and row[0].islower() and row[0].isalpha() and not self._bulleted:
                opening = False
                continue
            after = next(filter(any, rows[index + 1 : index + 3]), ())
            opening = opening and index < _MOST_OPENING_ROWS and bool(after)
            if len(filled(row)) == 1:
                role = self._of_lone_cell(row, after, roles.get(index - 1), opening)
            else:
                role = self._of_several_cells(row, rows[index - 1] if index else ())
            if role:
                roles[index] = role
            opening = opening and role is not None
        return roles | dict.fromkeys(self._turned_round(rows), "unused")

    def _of_several_cells(self, row: Row, before: Row) -> RowRole | None:
        if not any(row) or (row[0] in self._asides and self._words == [0] and row != self._titles):
            return "unused"
        if row == self._titles or are_plainly_titles(row, self._names):
            return "titles"
        if is_total(row, self._language) and cell_at(before, self._words[0]).islower():
            return "unused"
        if row in self._translated:
            return "heading"
        first, *others = filled(row)
        if all(len(it) > 3 and it.isupper() for it in (first, *others)) and self._is_seldom_upper:
            return "heading" if len(self._words) == 1 else "titles"
        if row[0] and self._words == [0] and self._names.is_numbered(first) and len(others) == 1:
            return "heading"  # "Unit 2: Food", split like the entries below it
        return None

    def _of_lone_cell(
        self, row: Row, after: Row, before: RowRole | None, opening: bool
    ) -> RowRole | None:
        [cell] = filled(row)
        if _RULE.fullmatch(cell):
            return "unused"
        if _is_marked(row) or cell.endswith(":") or _DECORATED.fullmatch(cell):
            return "heading"
        if BULLET.match(cell) and self._bulleted:
            return None
        if self._names.is_numbered(cell) or (len(after) == 1 and _is_underline(after[0], cell)):
            return "heading"
        if self._bulleted:
            return self._among_bullets(cell, before, opening)
        if opening and self._names_the_list(cell, after):
            return "unused" if _is_remark(cell, before) else "heading"
        if self._is_table and len(filled(after)) > 1 and self._stands_out(row, cell):
            return "heading"
        return "heading" if after and self._names_more_words(cell) else None

    def _names_more_words(self, cell: str) -> bool:
        """As "Challenge words" does, part of the way down a list of single words."""
        is_name = cell[0].isupper() and " " in cell and not Cells([cell], self._language).single
        return (
            is_name and self._names.kind_by_parts(cell) in ("word", "list") and self._mostly_single
        )

    def _among_bullets(self, cell: str, before: RowRole | None, opening: bool) -> RowRole | None:
        """A line with no bullet is a heading, a remark under one, or a word that lost it."""
        if before in ("heading", "unused"):
            return "unused"
        return "heading" if cell[0].isupper() or (opening and " " in cell) else None

    def _names_the_list(self, cell: str, after: Row) -> bool:
        """A first word is lost only if it is what lists are called, and written as a name."""
        if cell[0].islower():
            return False
        kind = self._names.kind(cell)
        if kind in ("word", "list") or (kind in ("own", "foreign") and self._is_table):
            in_order = cell < after[0] and cell.istitle() == after[0].istitle()
            return self._is_table or not in_order
        if Cells([cell], self._language).single or " " not in cell:
            is_over_a_sentence = len(after) == 1 and after[0].count(" ") > 2
            return is_over_a_sentence and after[0][0].isupper() and self._is_seldom_capitalised
        return self._is_table or self._mostly_single or self._names.kind_by_parts(cell) is not None

    def _stands_out(self, row: Row, cell: str) -> bool:
        """In a table, a cell alone in its row heads the next ones if it is written unlike them."""
        column = row.index(cell)
        if not cell[0].isupper() or len(cell) > LONGEST_NAME or cell[-1] in ".?!":
            return False
        capitals, all_capitals = self._capitals.get(column, (0, 0))
        if cell.isupper() and len(cell) > 3 and all_capitals < 0.1:
            return True
        return (capitals < 0.2 or self._has_sections) and not self._has_lone_words

    @cached_property
    def _capitals(self) -> dict[int, tuple[float, float]]:
        """By column, the shares of cells that start with a capital, and that are all capitals."""
        width = max(map(len, self._usual), default=0)
        columns = ([it for row in self._usual if (it := cell_at(row, at))] for at in range(width))
        return {
            at: (share(it[0].isupper() for it in cells), share(map(str.isupper, cells)))
            for at, cells in enumerate(columns)
        }

    @cached_property
    def _is_seldom_upper(self) -> bool:
        return self._capitals.get(self._words[0], (0, 0))[1] < 0.3

    @cached_property
    def _is_seldom_capitalised(self) -> bool:
        cells = (cell_at(row, self._words[0]) for row in self._usual)
        return share(it[0].isupper() for it in cells if Cells([it], self._language).single) < 0.5

    @cached_property
    def _mostly_single(self) -> bool:
        cells = (cell_at(row, self._words[0]) for row in self._usual)
        return Cells(cells, self._language).single >= 0.5

    def _turned_round(self, rows: Sequence[Row]) -> list[int]:
        """Runs of cards whose word is where the meaning should be, as in a deck for both ways."""
        if not self._language or len(self._words) != 1 or len(self._clues) != 1:
            return []
        language, word, clue = self._language, self._words[0], self._clues[0]

        def lean(row: Row) -> float:
            if not cell_at(row, word):
                return 0
            return known(cell_at(row, clue), language) - known(cell_at(row, word), language)

        # If most of them are, the person has chosen so.
        if not 0.1 < share(lean(row) > 0.6 for row in rows[:: len(rows) // 100 + 1]) < 0.6:
            return []
        turned: list[int] = []
        run: list[int] = []
        for index, leaning in enumerate([*map(lean, rows), -1]):
            if leaning > 0.6:
                run.append(index)
            elif leaning < -0.6 and run:
                turned += range(run[0], run[-1] + 1) if len(run) >= _FEWEST_TURNED else ()
                run = []
        return turned


def is_total(row: Row, language: Language | None) -> bool:
    label, *figures = filled(row) or [""]
    return (
        bool(figures)
        and all(it[0].isdigit() for it in figures)
        and names_in(language).is_total(label)
    )


def _is_remark(cell: str, before: RowRole | None) -> bool:
    """Whether a line above the entries is an instruction or the like, and not the list's name."""
    if before == "heading" or cell.endswith((".", "_")) or len(cell) > LONGEST_NAME:
        return True
    return before is not None and len(cell.split()) > _MOST_WORDS_OF_A_NAME


def _is_marked(row: Row) -> bool:
    return filled(row)[0].startswith(HEADING_MARK)


def _is_underline(rule: str, above: str) -> bool:
    return _RULE.fullmatch(rule) is not None and above[0].isupper()
