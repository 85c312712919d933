"""What can be played."""

from dataclasses import dataclass

from lunisol.rules.refusal import RefusedError
from lunisol.rules.variant import Mode
from lunisol.rules.view import Difficulty
from lunisol.variants import VARIANTS
from lunisol.words.language import UnknownLanguageError, language_codes, load_language


@dataclass(frozen=True)
class VariantInfo:
    """`boards` lists the allowed numbers of boards, the default first."""

    name: str
    modes: tuple[Mode, ...]
    difficulties: tuple[Difficulty, ...]
    boards: tuple[int, ...]
    any_length: bool
    reviewed: bool


@dataclass(frozen=True)
class LanguageName:
    code: str
    name: str


@dataclass(frozen=True)
class KeyboardLayout:
    """`positions` maps a physical key, as `KeyboardEvent.code` names it, to its letter."""

    id: str
    name: str
    rows: tuple[str, ...]
    positions: dict[str, str]


@dataclass(frozen=True)
class LanguageInfo(LanguageName):
    """`folds` maps a typed character to the letters that it stands for."""

    alphabet: str
    folds: dict[str, str]
    layouts: list[KeyboardLayout]


def list_variants() -> list[VariantInfo]:
    return [
        VariantInfo(it.name, it.modes, it.difficulties, it.board_counts, it.any_length, it.reviewed)
        for it in VARIANTS.values()
    ]


def list_languages() -> list[LanguageName]:
    return [LanguageName(code, load_language(code).name) for code in language_codes()]


def describe_language(code: str) -> LanguageInfo:
    try:
        language = load_language(code)
    except UnknownLanguageError as error:
        raise RefusedError("not_found", str(error)) from None
    layouts = [
        KeyboardLayout(it.id, it.name, it.rows, dict(it.positions)) for it in language.layouts
    ]
    return LanguageInfo(code, language.name, language.alphabet, dict(language.folds), layouts)
