"""The word that was probably meant by one that the dictionary lacks."""

from lunisol.words.language import Language


def suggest_word(word: str, language: Language) -> str | None:
    """A dictionary word one slip away from a normalised `word`, unless that is one itself."""
    if word in language.guesses:
        return None
    edits = (
        word[:at] + letter + word[at + dropped :]
        for at in range(len(word) + 1)
        for dropped in (0, 1)
        for letter in ("", *language.alphabet)
    )
    return next(
        (it for it in edits if it in language.guesses and not language.is_blocked(it)), None
    )
