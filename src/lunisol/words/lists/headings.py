"""What people write above and below their columns."""

import re

MAX_HEADING = 100
MAX_COLUMNS = 200

# Only these can head a list of one column: "term" or "answer" there is more likely a word.
WORD = "word words wordlist дума думи palabra palabras mot mots wort wörter"
OTHER_NAMES_FOR_WORDS = """
    term terms vocabulary vocab spelling spellings answer answers solution headword lemma entry
    термин отговор término vocabulario respuesta terme vocabulaire réponse
    begriff vokabel vokabeln lösung
"""
OTHER_COLUMNS = """
    id no nr number count frequency length level week date category definition meaning clue hint
    translation example note notes comment
    номер брой значение определение превод подсказка número definición significado traducción pista
    numéro définition sens traduction indice nummer anzahl bedeutung übersetzung hinweis
"""
TOTALS = {"Total", "TOTAL", "Totals", "Sum", "Общо", "Summe", "Gesamt"}


def says_word(cell: str) -> bool:
    return _plain(cell) in WORD.split()


def word_column(cells: list[str]) -> int | None:
    """The column that a header row gives to the words, going by the plainest heading."""
    for names in (WORD.split(), OTHER_NAMES_FOR_WORDS.split()):
        for column, cell in enumerate(cells[:MAX_COLUMNS]):
            if _plain(cell) in names:
                return column
    for column, cell in enumerate(cells[:MAX_COLUMNS]):
        parts = _plain(cell).split()
        if len(parts) == 2 and says_word(parts[1]):  # "Spelling word", but not "Word count"
            return column
    return None


def names_other_column(cell: str) -> bool:
    return _plain(cell) in OTHER_COLUMNS.split()


def _plain(cell: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", cell[:MAX_HEADING].lower().partition("(")[0]))
