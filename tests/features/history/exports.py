"""Files as chats export them. Number 1,838 is 1 July 2026, the day before the tests' today."""

import datetime as dt
import json
import random

from lunisol.features.history.reading import read_file
from tests.words.lists.office_files import archive

TODAY = dt.date(2026, 7, 2)
GRID = "\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩"
OFFICE = [
    *("Ada Byron", "Ben Okafor", "Cleo Marchetti", "Dimitar Petrov", "Eun-ji Park"),
    *("Farid Haddad", "Greta Lindqvist", "Hugo Álvarez", "Ines Carvalho", "Jonas Weißmüller"),
    *("Kavya Subramanian", "+44 7700 900123"),
]


def read(data, order=None):
    return read_file(data.encode() if isinstance(data, str) else data, TODAY, order)


def results(data, order=None):
    return [(it.name, str(it.date), it.guesses) for it in read(data, order).results]


def left_out(data):
    return [(it.reason, it.name, it.text) for it in read(data).left_out]


def android(*messages):
    """Each message is an author and a text."""
    return "".join(f"01/07/2026, 09:14 - {author}: {text}\n" for author, text in messages)


def slack_message(user, text, **more):
    return {"type": "message", "user": user, "ts": "1782897240.000100", "text": text} | more


def slack_zip(users, files):
    people = [{"id": id_, "name": id_.lower()} | user for id_, user in users.items()]
    files = {"users.json": people, "channels.json": [{"name": "wordle"}]} | files
    return archive({name: json.dumps(content, indent=4) for name, content in files.items()})


def office_results(days):
    """Each is a name, a puzzle's number and a score. Some play better, and some more often."""
    dice = random.Random(0)
    for number in range(1839 - days, 1839):
        for place, name in enumerate(OFFICE):
            if dice.random() < 0.97 - 0.04 * (place * 5 % 12):
                guesses = max(1, round(dice.gauss(3.8 + place % 5 / 8, 1.1)))
                yield name, number, guesses if guesses <= 6 else "X"


def office_chat(days):
    shares = office_results(days)
    return android(*((name, f"Wordle {number:,} {it}/6{GRID}") for name, number, it in shares))
