"""What a player asks for."""

from typing import Self

from pydantic import Field, StrictInt, model_validator

from lunisol.app.inputs import Input, IsoDate
from lunisol.library.vocabulary import find_language
from lunisol.rules.choices import choose
from lunisol.rules.moves import MoveKind
from lunisol.rules.refusal import invalid
from lunisol.rules.variant import Mode, Variant
from lunisol.rules.view import Difficulty
from lunisol.variants import find_variant
from lunisol.words.language import Language


class GameOptions(Input):
    """A contest reads those that it leaves to the player, and refuses the rest."""

    mode: Mode
    variant: str | None = Field(None, examples=["classic"])
    language: str | None = Field(None, examples=["en"])
    length: StrictInt | None = None
    difficulty: Difficulty | None = None
    boards: StrictInt | None = None
    date: IsoDate | None = None
    timezone: str | None = Field(None, examples=["Europe/Sofia"])

    def variant_and_language(self) -> tuple[Variant, Language]:
        if self.variant is None or self.language is None:
            raise invalid("Say which variant and language to play.")
        variant = find_variant(self.variant)
        choose("mode", self.mode, variant.modes)
        return variant, find_language(self.language)

    def refuse(self, *fields: str) -> None:
        for name in fields:
            if getattr(self, name) is not None:
                raise invalid(f"A game in {self.mode} mode takes no {name}.")


class NewMove(Input):
    turn: StrictInt = Field(description="The `turn` of the view that this move answers.")
    kind: MoveKind
    word: str | None = Field(None, examples=["crane"])

    @model_validator(mode="after")
    def _guess_has_a_word(self) -> Self:
        if self.kind is MoveKind.GUESS and self.word is None:
            raise ValueError("a guess needs a word")
        return self
