"""Interface text: a folder of translations for each language."""

from pathlib import Path

TRANSLATIONS = Path(__file__).parent / "translations"
