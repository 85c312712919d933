"""The clues of a game's words, fit to show while it is played."""

from collections.abc import Mapping, Sequence

from lunisol.words.language import Language
from lunisol.words.lists import Entry, hide_word


def blanked_clues(
    words: Sequence[str], wanted: Sequence[str], entries: Mapping[str, Entry], language: Language
) -> str:
    """With several boards, a numbered line for each. One board's clue may hold another's word."""
    lines = []
    for number, word in enumerate(words, 1):
        if word in wanted and word in entries and (clue := entries[word].clue):
            for hidden in wanted:
                clue = hide_word(clue, entries.get(hidden) or Entry(hidden, hidden), language)
            # A translation may be the word itself, and a bare blank is no clue.
            if clue.strip("_ "):
                lines.append(f"{number}. {clue}" if len(words) > 1 else clue)
    return "\n".join(lines)
