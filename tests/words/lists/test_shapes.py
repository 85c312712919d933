"""Lists as teachers keep them give the right entries with no correction."""

import pytest

from lunisol.words.language import load_language
from lunisol.words.lists import read_word_list
from tests.words.lists.shapes import brief, read, typed

SHAPES = {
    "articles and translations": (
        "de",
        "der Hund⇥dog / die Katze⇥cat / das Pferd⇥horse",
        "der Hund = dog / die Katze = cat / das Pferd = horse",
    ),
    "the words come second": (
        "es",
        "English,Spanish / dog,perro / house,casa / red,rojo",
        "perro = dog / casa = house / rojo = red",
    ),
    "dashes": (
        "fr",
        "chien - dog / maison - house / lapin - rabbit",
        "chien = dog / maison = house / lapin = rabbit",
    ),
    "french spellings": (
        "fr",
        "un chat / la maison / l'école / manger / grand-mère",
        "un chat / la maison / l'école / manger / grand-mère",
    ),
    "nouns first": ("de", "der Hund / die Katze / laufen", "der Hund / die Katze / laufen"),
    "a column for each week": (
        "en",
        "Week 1,Week 2,Week 3 / because,answer,build / friend,appear,busy / island,arrive,caught",
        "[Week 1] because / friend / island / [Week 2] answer / appear / arrive"
        " / [Week 3] build / busy / caught",
    ),
    "a title of one word": (
        "en",
        "Spellings / because / friend / island",
        "[Spellings] because / friend / island",
    ),
    "a practice sheet": (
        "en",
        "Spellings,Look,Say,Cover,Write,Check / because,,,,, / friend,,,,,",
        "because / friend",
    ),
    "a column for each day": (
        "en",
        "Monday,Tuesday,Wednesday,Thursday / apple,table,ship,cat / river,chair,shop,dog",
        "[Monday] apple / river / [Tuesday] table / chair / [Wednesday] ship / shop"
        " / [Thursday] cat / dog",
    ),
    "labelled lines": (
        "en",
        "Animals: cat, dog, pig / Colours: red, blue, green",
        "[Animals] cat / dog / pig / [Colours] red / blue / green",
    ),
    "parts of speech": ("en", "brave (adj) / river (n) / swim (v)", "brave / river / swim"),
    "lettered": ("en", "a) apple / b) river / c) stone", "apple / river / stone"),
    "spaces": (
        "en",
        "apple river stone / table chair house",
        "apple / river / stone / table / chair / house",
    ),
    "an apostrophe": ("en", "couldn't / because", "couldn't / because"),
    "hunspell": ("en", "3 / apple/SM / river/SM / quickly", "apple / river / quickly"),
}


@pytest.mark.parametrize(("code", "text", "wanted"), SHAPES.values(), ids=SHAPES)
def test_a_list_is_understood_in_stages_and_in_one_go(code, text, wanted):
    assert read(text, code) == wanted
    assert brief(read_word_list(typed(text), load_language(code)).entries) == wanted
