"""One reader for word lists, however they were typed and saved."""

from lunisol.words.lists.notes import Note, WordListError
from lunisol.words.lists.reader import MAX_BYTES, WordList, read_word_list

__all__ = ["MAX_BYTES", "Note", "WordList", "WordListError", "read_word_list"]
