"""What blank lines and the order of lines say about a list of one column."""

from collections.abc import Iterator
from itertools import chain, islice

from lunisol.words.language import Language
from lunisol.words.lists.knowledge import Cells, share
from lunisol.words.lists.lines import FileRow
from lunisol.words.lists.markup import HEADING_MARK
from lunisol.words.lists.names import names_in
from lunisol.words.lists.spelling import without_bullet

# No list that a person has laid out is longer.
MOST_ROWS = 20_000
_FEWEST_PAIRS = 3
_MOST_LINES_OF_A_CARD = 6

Block = list[FileRow]


def arranged(rows: Iterator[FileRow], language: Language | None) -> Iterator[FileRow]:
    """Lines in turn become a word and its meaning, and a line that heads a block is marked."""
    start = list(islice(rows, MOST_ROWS))
    if len(start) == MOST_ROWS:
        return chain(start, rows)
    blocks = _blocks(start)
    if cards := _cards(blocks, language):
        return iter(cards)
    pairs = [row for block in blocks for row in _paired(block)]
    if _are_pairs(pairs, language) and len({row.line for row in start}) == len(start):
        return iter(pairs)
    if _have_headings(blocks, language):
        blocks = [[_marked(first), *rest] for first, *rest in blocks]
    elif _has_title(blocks):
        blocks[0] = [_marked(blocks[0][0])]
    return chain.from_iterable(blocks)


def _blocks(rows: list[FileRow]) -> list[Block]:
    blocks: list[Block] = []
    for row in rows:
        if not blocks or row.line > blocks[-1][-1].line + 1 or _is_marked(row):
            blocks.append([])
        blocks[-1].append(row)
    return blocks


def _cards(blocks: list[Block], language: Language | None) -> Block:
    """A row for each block, if most are a word with a few lines about it."""
    cards: list[Block] = []
    for block in blocks:
        if cards and len(cards[-1]) == 1 and _is_marked(cards[-1][0]) and not _is_marked(block[0]):
            cards[-1] = cards[-1] + block  # A heading may have a blank line after it.
        else:
            cards.append(block)
    texts = [list(map(_text, card)) for card in cards]
    full = [it for it in texts if 1 < len(it) <= _MOST_LINES_OF_A_CARD]
    if len(full) < max(_FEWEST_PAIRS, 0.7 * len(cards)):
        return []
    words = Cells((it[0].removeprefix(HEADING_MARK) for it in full), language)
    about = Cells((line for it in full for line in it[1:]), language)
    is_glossed = share(len(row.cells) > 1 for card in cards for row in card[1:]) > 0.7
    if words.single < 0.6 or not words.at_home or is_glossed:
        return []
    if about.single > 0.3 and about.foreign < 0.3:
        return []
    rows: Block = []
    for card, (word, *rest) in zip(cards, texts, strict=True):
        is_full = 0 < len(rest) < _MOST_LINES_OF_A_CARD
        cells = (word.removeprefix(HEADING_MARK), *map(without_bullet, rest))
        rows += [FileRow(card[0].line, cells)] if is_full else card
    return rows


def _paired(block: Block) -> Block:
    """The odd line out is taken to be the first, a title."""
    start = int(_is_marked(block[0]))
    start += (len(block) - start) % 2
    pairs = zip(block[start::2], block[start + 1 :: 2], strict=True)
    joined = [FileRow(a.line, (_text(a), without_bullet(_text(b)))) for a, b in pairs]
    return block[:start] + joined


def _are_pairs(rows: list[FileRow], language: Language | None) -> bool:
    pairs = [row.cells for row in rows if len(row.cells) == 2]
    if len(pairs) < max(_FEWEST_PAIRS, len(rows) / 2):
        return False
    first, second = (Cells(side, language) for side in zip(*pairs, strict=True))
    if first.single > 0.8 and share(cell.count(" ") > 1 for cell in second.filled) > 0.7:
        return second.single < 0.2
    home, away = (first, second) if first.known > second.known else (second, first)
    if home.known - away.known < 0.3:
        return False
    return home.at_home and (away.foreign > 0.3 or (away.known < 0.2 and len(pairs) > 9))


def _have_headings(blocks: list[Block], language: Language | None) -> bool:
    """Each of several blocks starts with a capital, which hardly any other line does."""
    if len(blocks) < 2 or any(len(block) < 2 for block in blocks[1:]):
        return False
    firsts = [block[0].cells[0] for block in blocks]
    others = [row.cells[0] for block in blocks for row in block[1:]]
    if all(first.isupper() or names_in(language).is_numbered(first) for first in firsts):
        return share(map(str.isupper, others)) < 0.1
    capitals = share(other[:1].isupper() for other in others)
    return all(first[:1].isupper() for first in firsts) and capitals < 0.1


def _has_title(blocks: list[Block]) -> bool:
    """A capital and a gap must both set it apart from all that follows."""
    if len(blocks) != 2 or len(blocks[0]) > 1 or len(blocks[1]) < 2:
        return False
    capitals = share(row.cells[0][:1].isupper() for row in blocks[1])
    return blocks[0][0].cells[0][:1].isupper() and capitals < 0.1


def _is_marked(row: FileRow) -> bool:
    return row.cells[0].startswith(HEADING_MARK)


def _marked(row: FileRow) -> FileRow:
    return FileRow(row.line, (HEADING_MARK + _text(row),))


def _text(row: FileRow) -> str:
    return ": ".join(row.cells)
