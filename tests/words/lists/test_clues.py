"""A clue never gives its word away, and a slip is named."""

import pytest

from lunisol.words.language import load_language
from lunisol.words.lists import hide_word, read_entry, suggest_word


@pytest.mark.parametrize(
    ("code", "spelling", "clue", "shown"),
    [
        ("en", "to run", "RUN! She ran, running to brunch.", "_! She _, _ to brunch."),
        ("en", "cat", "The cat's catfish, by category", "The _'s _, by category"),
        ("en", "happy", "unhappy, happier, happiness", "_, _, _"),
        ("en", "ant", "Ants want a plant", "_ want a plant"),
        ("en", "couldn't", "I couldn’t go", "I _ go"),
        ("en", "read", "Reread what you misread in the bread", "_ what you _ in the bread"),
        ("en", "snowman", "A snow man is no man", "A _ is no man"),
        ("bg", "чета", "Ще я прочета", "Ще я _"),
        ("de", "das Haus", "Häuser, die Haustür, die Maus", "_, die _, die Maus"),
        ("de", "die Straße", "STRASSE, Straßen", "_, _"),
        ("de", "laufen", "läuft, lief, ist gelaufen", "_, _, ist _"),
        ("de", "ab/holen", "Ich hole dich ab; abgeholt, abzuholen", "Ich _ dich ab; _, _"),
        ("fr", "l'école", "L’École, les ecoles", "L’_, les _"),
        ("fr", "grand-mère", "Ma grand mère, nos grands-mères, ma mère", "Ma _, nos _, ma mère"),
        ("fr", "le cheval", "des chevaux", "des _"),
        ("es", "el lápiz", "los lápices", "los _"),
        ("es", "poder", "Yo puedo, podemos", "Yo _, _"),
        ("bg", "хляб", "Хлябът и хлебовете", "_ и _"),
    ],
)
def test_the_word_is_blanked_in_all_its_forms(code, spelling, clue, shown):
    language = load_language(code)
    entry, _ = read_entry(spelling, language)
    assert hide_word(clue, entry, language) == shown.replace("_", "____")


@pytest.mark.parametrize(
    ("code", "word", "meant"),
    [
        ("en", "becuase", "because"),
        ("en", "rabbbit", "rabbit"),
        ("de", "abshied", "abschied"),
        ("bg", "ябалка", "ябълка"),
        ("en", "because", None),
        ("en", "pikachu", None),
    ],
)
def test_a_word_one_slip_from_the_dictionary_is_suggested(code, word, meant):
    assert suggest_word(word, load_language(code)) == meant
