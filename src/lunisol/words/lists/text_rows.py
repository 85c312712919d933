"""From text to rows: working out what sets its cells apart."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from lunisol.words.language import Language
from lunisol.words.lists.blocks import arranged
from lunisol.words.lists.delimited import (
    commonest_delimiter,
    delimited_rows,
    unquoted,
    with_anki_columns,
    with_lists_spread,
)
from lunisol.words.lists.fields import field_names, field_rows
from lunisol.words.lists.glosses import Splitter, gloss_splitter
from lunisol.words.lists.knowledge import Cells, share
from lunisol.words.lists.lines import FileRow, read_lines
from lunisol.words.lists.loose import loose_rows
from lunisol.words.lists.markup import HEADING_MARK, plain
from lunisol.words.lists.names import names_in
from lunisol.words.lists.notes import NoteCollector
from lunisol.words.lists.spaced import Spaced
from lunisol.words.lists.spelling import without_bullet
from lunisol.words.lists.worksheets import is_practice_sheet

SAMPLE_LINES = 500
_LONGEST_SAMPLE = 2_000
_BOLD_LINE = re.compile(r"(\*\*|__)[^*_]+\1:?")
_TWO_CELLS = re.compile(r"[^\t]+\t+[^\t]+")
_WITH_ENDING = re.compile(r"[^,]+, [-¨][^,]{0,6}")
_TABLE_RULE = re.compile(r"\|(?: *+:?-++:? *+\|){2,} *")
_GAP = re.compile(r"(?<=\S) {2,}(?=\S)")


def text_rows(text: str, language: Language | None, notes: NoteCollector) -> Iterator[FileRow]:
    """The first lines decide the form of them all."""
    first = islice(filter(str.strip, read_lines(text, NoteCollector())), SAMPLE_LINES)
    sample = [line[:_LONGEST_SAMPLE] for line in first if not line.startswith(HEADING_MARK)]
    lines = read_lines(text, notes)
    if len(sample) == 1 and _is_cards_on_one_line(sample[0]):
        return text_rows(text.replace(";", "\n"), language, notes)
    if 2 * sum(bool(_BOLD_LINE.fullmatch(line.strip())) for line in sample) < len(sample):
        lines = _bold_as_headings(lines) if "**" in text or "__" in text else lines

    if share("{{c1::" in line for line in sample) > 0.5 and "\t" not in text:
        return delimited_rows(lines, "\t", notes)
    if _has_markdown_tables(sample):
        return with_lists_spread(delimited_rows(lines, "|", notes), language)
    if names := field_names(sample):
        return field_rows(lines, names, language)
    return _rows_by_marks(text, lines, sample, language, notes)


def _rows_by_marks(
    text: str,
    lines: Iterable[str],
    sample: list[str],
    language: Language | None,
    notes: NoteCollector,
) -> Iterator[FileRow]:
    """Cells are split at whatever most of the `sample` is split at."""
    bare = [unquoted(line) for line in sample]
    delimiter = commonest_delimiter(bare)
    has_tabs = share("\t" in without_bullet(line) for line in bare) >= 0.5
    if not has_tabs and (split := gloss_splitter(list(map(plain, sample)), language)):
        return _split_rows(lines, split)
    if has_tabs and share(_TWO_CELLS.fullmatch(line) for line in bare) > 0.8:
        lines = (re.sub("\t+", "\t", line) for line in lines)  # Tabs may be there to line cells up.
    if _is_table(bare, delimiter, language):
        rows = with_anki_columns(delimited_rows(lines, delimiter, notes), text)
        return with_lists_spread(rows, language)
    if share(_GAP.search(without_bullet(line)) for line in sample) > 0.5:
        return _split_rows((_GAP.sub("\0", line) for line in lines), lambda it: it.split("\0"))
    spaced = Spaced(language)
    parts = [spaced.split(plain(line)) for line in sample if not spaced.is_heading(line)]
    if split := spaced.column_splitter(parts):
        return _split_rows(lines, split)
    by_spaces = spaced.split if spaced.are_words(parts) else None
    return arranged(loose_rows(lines, by_spaces, language, notes), language)


def _is_cards_on_one_line(line: str) -> bool:
    """Quizlet can export "term,meaning;term,meaning"."""
    cards = [card for card in line.split(";") if card.strip()]
    return len(cards) > 1 and any(
        all(card.count(mark) == 1 for card in cards) for mark in ("\t", ",", " - ")
    )


def _has_markdown_tables(lines: list[str]) -> bool:
    """They hold the list, even if most lines are notes around them."""
    return any(map(_TABLE_RULE.fullmatch, lines)) and share("|" in it for it in lines) > 0.2


def _bold_as_headings(lines: Iterable[str]) -> Iterator[str]:
    return (HEADING_MARK + it if _BOLD_LINE.fullmatch(it.strip()) else it for it in lines)


def _is_table(lines: list[str], delimiter: str, language: Language | None) -> bool:
    """Words that merely share lines are no table: their rows are uneven, or there is only one."""
    rows = [line.strip(" ").split(delimiter) for line in lines]
    names = names_in(language)
    for row in rows[:5]:
        kinds = [names.kind(cell) for cell in row if cell.strip()]
        plainly = "word" in kinds and len(rows) > 1 and len(row) <= 3
        if len(kinds) > 1 and (all(kinds) or plainly):
            return True
    if delimiter == "\t" and is_practice_sheet(
        [tuple(map(str.strip, it)) for it in rows], language
    ):
        return True
    if delimiter == "," and share(_WITH_ENDING.fullmatch(it) for it in lines if "," in it) > 0.5:
        return False  # "der Hund, -e" is one spelling.
    is_even = len({len(row) for row in rows}) == 1
    split = [row for row in rows if sum(bool(cell.strip()) for cell in row) > 1]
    if split and is_even and delimiter != "\t":  # The other rows are padded to match.
        split = rows
    if len(split) < 2 or 2 * len(split) < len(rows):
        return False
    runs_on = all(not row[-1].strip() for row in rows[:-1]) and bool(rows[-1][-1].strip())
    uneven = not is_even and delimiter in ",;"
    if not (runs_on or uneven) or any(map(names.is_label, rows[0])):
        return True
    first = Cells((row[0].strip() for row in split), language)
    others = Cells((cell.strip() for row in split for cell in row[1:]), language)
    return not all(side.single > 0.7 and side.at_home for side in (first, others) if side.filled)


def _split_rows(lines: Iterable[str], split: Splitter) -> Iterator[FileRow]:
    for number, line in enumerate(lines, 1):
        if text := plain(line):
            yield FileRow(number, (text,) if text.startswith(HEADING_MARK) else tuple(split(text)))
