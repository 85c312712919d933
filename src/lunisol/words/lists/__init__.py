"""One reader for word lists, however they were typed and saved.

A file is read into a `Table`, a `Layout` is proposed for it, and the two give entries. The names
in `__all__` are public; the others let the server show each stage and have it corrected.
"""

from lunisol.words.lists.clues import hide_word as hide_word
from lunisol.words.lists.download import CSV_HEADER as CSV_HEADER
from lunisol.words.lists.download import csv_rows as csv_rows
from lunisol.words.lists.entries import read_entries as read_entries
from lunisol.words.lists.entries import read_entry as read_entry
from lunisol.words.lists.model import ColumnRole as ColumnRole
from lunisol.words.lists.model import Entry
from lunisol.words.lists.model import Layout as Layout
from lunisol.words.lists.model import Reading as Reading
from lunisol.words.lists.model import RowRole as RowRole
from lunisol.words.lists.model import Table as Table
from lunisol.words.lists.notes import Note, WordListError
from lunisol.words.lists.proposal import propose_layout as propose_layout
from lunisol.words.lists.reader import WordList, read_word_list
from lunisol.words.lists.slips import suggest_word as suggest_word
from lunisol.words.lists.table import MAX_BYTES
from lunisol.words.lists.table import read_cells as read_cells
from lunisol.words.lists.table import read_table as read_table

__all__ = ["MAX_BYTES", "Entry", "Note", "WordList", "WordListError", "read_word_list"]
