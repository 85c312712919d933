"""What can be played. These routes need no token."""

from dataclasses import dataclass

from fastapi import APIRouter

from lunisol.features.play import catalogue
from lunisol.features.play.catalogue import LanguageInfo, LanguageName, VariantInfo

router = APIRouter(tags=["catalogue"])


@dataclass(frozen=True)
class Variants:
    variants: list[VariantInfo]


@dataclass(frozen=True)
class Languages:
    languages: list[LanguageName]


@router.get("/variants")
async def list_variants() -> Variants:
    return Variants(catalogue.list_variants())


@router.get("/languages")
async def list_languages() -> Languages:
    return Languages(catalogue.list_languages())


@router.get("/languages/{code}")
async def describe_language(code: str) -> LanguageInfo:
    return catalogue.describe_language(code)
