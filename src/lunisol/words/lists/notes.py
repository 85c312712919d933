"""What the reader has to say about a list, as facts that an interface can translate."""

from collections import Counter
from dataclasses import dataclass

MAX_NOTES_OF_A_KIND = 1000
MAX_QUOTED = 80

# Each message has one blank, for the note's text.
UNDERSTOOD = {
    "encoding": "read as {}",
    "sheet": "words are read from sheet {}, and other sheets are ignored",
    "title": "{} is taken as a title",
    "header": "{} is taken as a header",
    "total": "{} is taken as a row of totals",
    "unused_row": "{} is not taken as part of the list",
    "column": "words are read from column {}",
    "every_cell": "{} and rows like it are read as several words each",
    "joined_lines": "a quoted cell in {} runs on to the next line",
    "comment": "{} is a comment",
    "duplicate": "{} is already in the list",
}
SET_ASIDE = {
    "mixed_alphabets": "{} mixes letters of different alphabets",
    "bad_letters": "{} has characters that are not letters of the language",
    "several_words": "{} is more than one word",
    "not_a_word": "{} is not a word",
    "too_long": "{} is too long to be a word",
    "missing_word": "{} has nothing in the column of words",
}
FATAL = {
    "too_large": "the list is larger than the limit of {} bytes",
    "too_many_entries": "the list has more than {} lines or entries",
    "expands_too_far": "the file unpacks to more than {} bytes or has too many cells; "
    "copy the list into a new file, or save it as CSV",
    "damaged": "the file is damaged; open it and save it again",
    "protected": "the file is protected by a password; save a copy without one",
    "no_such_sheet": "there is no such sheet; the sheets are {}",
    "no_such_column": "no column has the title, letter or number {}",
    "not_text": "this kind of file cannot be read (it looks like {}); "
    "save it as text, CSV, XLSX or DOCX",
    "unknown_encoding": "{} is not a known text encoding",
    "which_encoding": "this is not UTF-8; retype this line, or name its encoding, such as cp850",
    "bad_bytes": "some bytes are not valid {}; retype this line, or name the right encoding",
    "bad_json": "the JSON is broken at {}",
    "json_shape": "the JSON is nested too deeply to be a list of words",
    "open_quote": "a quotation mark in {} is never closed",
    "which_column": "more than one column of {} could hold the words; "
    "name the right column, or head it 'word'",
    "no_words": "the list has no words",
}
MESSAGES = UNDERSTOOD | SET_ASIDE | FATAL
OUR_OWN_TEXT = {
    "encoding",
    "expands_too_far",
    "too_large",
    "too_many_entries",
    "not_text",
    "bad_bytes",
}


@dataclass(frozen=True, slots=True)
class Note:
    """A `kind` from the tables above, a `line` from 1 (None for the whole file), and its `text`."""

    kind: str
    line: int | None = None
    text: str = ""

    @property
    def set_aside(self) -> bool:
        """Whether something that may have been meant as a word was left out."""
        return self.kind in SET_ASIDE

    def __str__(self) -> str:
        # repr() keeps a file's control characters away from the terminal.
        text = self.text if self.kind in OUR_OWN_TEXT else repr(self.text)
        place = f"line {self.line}: " if self.line else ""
        return place + MESSAGES[self.kind].format(text)


class WordListError(ValueError):
    """A list that cannot be read. `notes` are those that help to explain why."""

    def __init__(
        self, kind: str, line: int | None = None, text: str = "", notes: tuple[Note, ...] = ()
    ) -> None:
        super().__init__(kind, line, text, notes)
        self.kind, self.line, self.text, self.notes = kind, line, _shorten(text), notes

    def __str__(self) -> str:
        causes = [note for note in self.notes if note.set_aside] or self.notes
        return "; ".join(map(str, [Note(self.kind, self.line, self.text), *causes[:1]]))


class NoteCollector:
    """Counts every note, and keeps a bounded number of each kind."""

    def __init__(self) -> None:
        self._notes: list[Note] = []
        self.totals: Counter[str] = Counter()

    def add(self, kind: str, line: int | None, text: str) -> None:
        self.totals[kind] += 1
        if self.totals[kind] <= MAX_NOTES_OF_A_KIND:
            self._notes.append(Note(kind, line, _shorten(text)))

    def in_line_order(self) -> tuple[Note, ...]:
        return tuple(sorted(self._notes, key=lambda note: note.line or 0))


def _shorten(text: str) -> str:
    # JSON can spell half of a surrogate pair, which no response or terminal could encode.
    start = text[:MAX_QUOTED].encode(errors="replace").decode()
    return start + "…" if len(text) > MAX_QUOTED else start
