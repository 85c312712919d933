"""Word lists packed into small files that are searched without being expanded."""

from lunisol.words.packed.dictionary import Dictionary, pack
from lunisol.words.packed.errors import DictionaryError

__all__ = ["Dictionary", "DictionaryError", "pack"]
