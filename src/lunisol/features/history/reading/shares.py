"""Finding shared results, such as "Wordle 1,234 4/6*", in a message."""

import datetime as dt
import re
from collections.abc import Iterator

from lunisol.features.history.reading.model import Found, Message

FIRST_PUZZLE = dt.date(2021, 6, 19)
"""The date of number 0."""
NUMBER = r"\d{1,2}[,.'’ʼ`٬\s]\d{3}|\d{1,6}"

# Direction marks and the like, which phones put around names, numbers and times.
_INVISIBLE = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
# Spaces, emoji and Slack's names for them. A flag marks another language's game.
_GAP = r"(?::(?!flag-)[a-z_+-]{1,30}:|[^\w\n/\U0001f1e6-\U0001f1ff]|[*_]){0,12}?"
_SCORE = re.compile(r"(?<![\w/.,])([\dXx]) ?/ ?6(?![\d/])")
_WORDLE = re.compile(rf"(?<![^\W_])wordle{_GAP}({NUMBER}){_GAP}$", re.IGNORECASE)
_OTHER_GAME = re.compile(rf"(?<!\w)[^\W\d]{{3,20}}\D{{1,16}}?(?:{NUMBER}){_GAP}$")
_QUOTE = re.compile(r"\s*(?:>|&gt;)")
_LONGEST_HEADING = 80


def visible(text: str) -> str:
    return text if text.isascii() else _INVISIBLE.sub("", text)


def date_of_puzzle(number: str) -> dt.date:
    return FIRST_PUZZLE + dt.timedelta(days=int(re.sub(r"\D", "", number)))


def results_in(message: Message) -> Iterator[Found]:
    if "/" not in message.text:
        return
    for line in visible(message.text).split("\n"):
        quoted = message.quoted or _QUOTE.match(line) is not None
        previous_end = 0
        for score in _SCORE.finditer(line):
            start = max(previous_end, score.start() - _LONGEST_HEADING)
            previous_end = score.end()
            if found := _result(message, line[start : score.start()], score):
                yield found._replace(reason="quoted") if quoted else found


def _result(message: Message, before: str, score: re.Match[str]) -> Found | None:
    wordle = _WORDLE.search(before)
    heading = wordle or _OTHER_GAME.search(before)
    if heading is None:
        return None
    found = Found(message.author or "", heading[0] + score[0], message.line)
    if wordle is None:
        return found._replace(reason="other_game")
    guesses = int(score[1]) if score[1].isdigit() else None
    if guesses is not None and not 1 <= guesses <= 6:
        return found._replace(reason="unreadable")
    return found._replace(date=date_of_puzzle(wordle[1]), guesses=guesses)
