"""Lists written briefly: " / " parts lines, and ⇥ is a tab."""

from lunisol.words.language import load_language
from lunisol.words.lists import propose_layout, read_entries, read_table


def typed(text):
    return text.replace(" / ", "\n").replace("⇥", "\t")


def brief(entries):
    """Such as "[Pets] der Hund = dog / die Katze = cat". A group is named where it starts."""
    parts, group = [], None
    for entry in entries:
        opening = f"[{entry.group or ''}] " if entry.group != group else ""
        parts.append(opening + entry.spelling + (f" = {entry.clue}" if entry.clue else ""))
        group = entry.group
    return " / ".join(parts)


def read(data, code="en", sheet=None, **chosen):
    """The entries that are not left out, with the `columns` and `rows` that a person chose."""
    language = load_language(code)
    table = read_table(typed(data) if isinstance(data, str) else data, language, sheet=sheet)
    readings = read_entries(table, propose_layout(table, language, **chosen), language)
    return brief(reading.entry for reading in readings if not reading.fault)
