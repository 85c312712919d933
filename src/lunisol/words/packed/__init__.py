"""Word lists packed into small files that are searched without being expanded."""

from lunisol.words.packed.container import DictionaryError
from lunisol.words.packed.dictionary import Dictionary, pack

__all__ = ["Dictionary", "DictionaryError", "pack"]
