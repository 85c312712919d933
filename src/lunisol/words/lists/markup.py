"""Taking HTML, Markdown and flash-card markup out of a list."""

import html
import re

HEADING_MARK = "# "
_LONGEST_MARKED_UP = 10_000

_MAY_BE_MARKED_UP = re.compile(r"[<&*_`\[{]")
_BREAKING = "br|div|p|li|ul|ol|hr|table|tbody|thead|tr|td|th|h[1-6]|dl|dt|dd"
_INLINE = "a|b|i|u|s|em|strong|span|font|img|sub|sup|small|big|mark|code|audio|center|ruby|rt"
_BREAKING_TAG = re.compile(rf"</?(?:{_BREAKING})(?:[\s/][^<>]*)?>", re.IGNORECASE)
_INLINE_TAG = re.compile(rf"</?(?:{_INLINE})(?:[\s/][^<>]*)?>|\[sound:[^\[\]]*\]", re.IGNORECASE)
_BETWEEN_LINES = re.compile(r"(?<=\w)(?:</?(?:br|div|li) ?/?> ?)++(?=\w)", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,10};")
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]*)(?:::([^{}]*))?\}\}")
_LINK = re.compile(r"!?\[([^\[\]]*)\]\((?:https?:|[./#])[^()]*\)")
_EMPHASIS = re.compile(r"(?<![\w*`])(\*{1,3}|_{1,3}|`)(?![\s_])([^*_`]+)(?<!\s)\1(?![\w*`])")

_PAGE_START = re.compile(
    r"\s*+<(?:!doctype html|html|head|body|meta|table|ul|ol|dl|h[1-6])\b", re.I
)
_UNSEEN = re.compile(r"<(head|script|style)\b.*?(?:</\1>|\Z)|<!--.*?(?:-->|\Z)", re.I | re.DOTALL)
_ANY_TAG = re.compile(r"<(/?[!\w]++)[^<>]*+>")
_CELL_TAGS = {"/td": "\t", "/th": "\t", "/dt": "\t"}
_LINE_TAGS = {"tr", "/table", "li", "/li", "dt", "/dd", "p", "/p", "div", "/div", "br"}


def plain(cell: str) -> str:
    """What a reader would see of a cell, on one line."""
    if cell.isalpha():
        return cell
    if len(cell) <= _LONGEST_MARKED_UP and _MAY_BE_MARKED_UP.search(cell):
        cell = _BREAKING_TAG.sub(" ", _BETWEEN_LINES.sub("; ", _INLINE_TAG.sub("", cell)))
        cell = _ENTITY.sub(lambda entity: html.unescape(entity[0]), cell)
        cell = _LINK.sub(r"\1", _CLOZE.sub(r"\1", cell))
        cell = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", cell))  # Bold may be inside italics.
    return " ".join(cell.split())


def cloze_cells(cell: str) -> tuple[str, ...]:
    """The word that an Anki card hides and its sentence, or else its hint; any other cell whole."""
    hidden = _CLOZE.search(cell)
    if not hidden:
        return (cell,)
    return hidden[1], (hidden[2] or "") if hidden[0] == cell.strip() else cell


def is_page(text: str) -> bool:
    return _PAGE_START.match(text) is not None


def page_text(page: str) -> str:
    """An HTML page as lines, with tabs between a table's cells and its headings marked."""
    in_cell = False

    def replacement(tag: re.Match[str]) -> str:
        nonlocal in_cell
        name = tag[1].lower()
        if name in ("td", "th", "/td", "/th", "tr", "/table"):
            in_cell = name in ("td", "th")
        if heading := re.fullmatch(r"(/?)h[1-6]", name):
            return " " if in_cell else "\n" if heading[1] else f"\n#{HEADING_MARK}"
        if name in _LINE_TAGS:
            return " " if in_cell else "\n"
        return _CELL_TAGS.get(name, "")

    text = _ANY_TAG.sub(replacement, " ".join(_UNSEEN.sub("", page).split()))
    return "\n".join(line.strip(" ") for line in text.split("\n") if line.strip())
