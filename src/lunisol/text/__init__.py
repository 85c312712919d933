"""Interface text: a folder of translations for each language, and their one formatter."""

from lunisol.text.messages import TRANSLATIONS, Messages

__all__ = ["TRANSLATIONS", "Messages"]
