"""Bulgarian: the bgOffice spelling dictionary, with FreeDict to tell base forms from the rest."""

from tools.words import freedict
from tools.words.draft import Draft, Lexicon, familiar
from tools.words.frequency import zipf_frequencies
from tools.words.packages import FREEDICT_DEU_BUL, FREEDICT_ENG_BUL, HUNSPELL_BG

FLOOR = 3.0


def draft(additions: list[str]) -> Draft:
    aff, dic = (HUNSPELL_BG.text(f"usr/share/hunspell/bg_BG.{kind}") for kind in ("aff", "dic"))
    lexicon = Lexicon.parse(aff, dic, additions)
    listed = freedict.translations(FREEDICT_ENG_BUL) + freedict.translations(FREEDICT_DEU_BUL)
    headwords = {entry.word for entry in lexicon.entries if entry.word.islower()}
    return Draft(
        guesses=lexicon.common_forms(),
        candidates=familiar(headwords & listed.keys(), zipf_frequencies("bg"), FLOOR),
        inflect=lexicon.inflect,
    )
