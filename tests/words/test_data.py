"""What every shipped language promises, and what each promises of its own."""

import re
import unicodedata
from pathlib import Path

import pytest

from lunisol.words.language import language_codes, load_language

LENGTHS = range(3, 13)
MANUAL = Path(__file__).parents[2] / "docs" / "languages.md"


@pytest.fixture(params=language_codes())
def language(request):
    return load_language(request.param)


def test_each_answer_is_a_guess_that_every_layout_can_type(language):
    assert [word for word in language.answers() if word not in language.guesses] == []
    letters = set("".join(language.answers()))
    for layout in language.layouts:
        assert letters <= set("".join(layout.rows))
        assert letters <= set(layout.positions.values())


def test_short_guesses_are_spelt_in_the_alphabet(language):
    words = [word for length in range(1, 6) for word in language.guesses.of_length(length)]
    assert set("".join(words)) == set(language.alphabet)


def test_every_length_has_answers_and_classic_has_years_of_them(language):
    assert {len(word) for word in language.answers()} == set(LENGTHS)
    assert min(len(language.answers(length)) for length in LENGTHS) >= 75
    assert len(language.answers(5)) >= 1000


def test_no_answer_is_blocked(language):
    assert list(filter(language.is_blocked, language.answers())) == []


def test_answers_can_be_typed_in_capitals_or_decomposed(language):
    typed = (unicodedata.normalize("NFD", word.upper()) for word in language.answers())
    assert tuple(map(language.normalise, typed)) == language.answers()


def test_it_ships_its_licence_and_credits(language):
    assert len((language.folder / "LICENSE.txt").read_text(encoding="utf-8")) > 500
    assert "LICENSE.txt" in (language.folder / "CREDITS.txt").read_text(encoding="utf-8")


def test_the_manual_has_its_counts(language):
    counts = (
        len(language.guesses),
        sum(1 for _ in language.guesses.of_length(5)),
        len(language.answers()),
        len(language.answers(5)),
    )
    row = f"| `{language.code}` | {language.name} | " + " | ".join(f"{n:,}" for n in counts)
    assert row in MANUAL.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("code", "typed", "word"),
    [
        ("en", " Crane\n", "crane"),
        ("en", "Café", "cafe"),
        ("en", "naïve", "naive"),
        ("bg", "ЧАИ\u0306", "чай"),
        ("bg", "ѝ", "и"),
        ("bg", "вода\u0301", "вода"),
        ("bg", "де\u0300ло", "дело"),
        ("es", "Canción", "cancion"),
        ("es", "an\u0303o", "año"),
        ("es", "pingüino", "pinguino"),
        ("fr", "Cœur", "coeur"),
        ("fr", "LEÇON", "lecon"),
        ("fr", "élève", "eleve"),
        ("de", "Größe", "grösse"),
        ("de", "STRAẞE", "strasse"),
        ("de", "Ba\u0308r", "bär"),
    ],
)
def test_each_language_has_its_own_rules_for_accents(code, typed, word):
    language = load_language(code)
    assert language.normalise(typed) == word
    assert word in language.guesses


@pytest.mark.parametrize(
    ("code", "layout_id", "key", "letter"),
    [
        ("en", "qwerty", "KeyQ", "q"),
        ("en", "dvorak", "KeyR", "p"),
        ("en", "dvorak", "Slash", "z"),
        ("en", "colemak", "Semicolon", "o"),
        ("bg", "bds", "KeyW", "у"),
        ("bg", "bds", "KeyB", "ф"),
        ("bg", "bds", "Quote", "ч"),
        ("bg", "phonetic", "Backquote", "ч"),
        ("bg", "phonetic", "Backslash", "ю"),
        ("es", "qwerty", "Semicolon", "ñ"),
        ("fr", "azerty", "KeyQ", "a"),
        ("fr", "azerty", "Semicolon", "m"),
        ("de", "qwertz", "KeyY", "z"),
        ("de", "qwertz", "BracketLeft", "ü"),
    ],
)
def test_letters_sit_on_the_keys_of_real_keyboards(code, layout_id, key, letter):
    layouts = {layout.id: layout for layout in load_language(code).layouts}
    assert layouts[layout_id].positions[key] == letter


ORDINARY = {
    "en": "a i monday sunday march april august french hindi irish dutch asian zulu maori muslim"
    " hindu sikhs christian buddhism easter email emoji selfie wifi podcast colour color geese",
    "bg": "и в с я интернет евро имейл блог блоговете смартфон уикенд петък май българин ислям"
    " книгите продължих",
    "es": "y a o lunes enero francés católico comimos dámelo niñas wifi computadora celular kiwi",
    "fr": "a y lundi janvier anglais musulman mangeons chevaux gramme kilomètres courriel selfie",
    "de": "montag januar türkisch christin häuser gingen lern haustür kaffeetasse handy mango"
    " rausgehen",
}
UNSUITABLE = {
    "en": "cats geese women baked baking older tried began james paris monday lisle llano infra"
    " eking treed dutch leper nonce",
    "bg": "книги книгата сенки мислим софия иван гестапо",
    "es": "casas buena comimos casarse madrid ramón abc",
    "fr": "chevaux nette mangé paris julien abc",
    "de": "häuser ging berlin peter china gebaut",
}
OFFENSIVE = {
    "en": "fuck fucking motherfucker shit cunts whore nigger spic kikes faggot",
    "bg": "курва курвите лайно путка",
    "es": "puta putas joder jodiendo mierda maricón",
    "fr": "pute putes enculé merde salope nègre",
    "de": "fotze ficken gefickt scheiße neger hurensohn",
}
INNOCENT = {
    "en": "assess class spice spiced title cocktail snigger swanky debugger grape",
    "bg": "курорт курс хубав педали",
    "es": "pedazo pollo zorro cono disputa",
    "fr": "fous cône culte député",
    "de": "sandwichs marsch vögel",
}


def words_of(code, table):
    language = load_language(code)
    return language, language.normalise(table[code]).split()


@pytest.mark.parametrize("code", ORDINARY)
def test_ordinary_words_are_accepted(code):
    language, words = words_of(code, ORDINARY)
    assert [word for word in words if word not in language.guesses] == []


@pytest.mark.parametrize("code", UNSUITABLE)
def test_inflections_names_and_rare_words_are_not_answers(code):
    language, words = words_of(code, UNSUITABLE)
    assert set(words) & set(language.answers()) == set()


@pytest.mark.parametrize("code", OFFENSIVE)
def test_slurs_and_obscenities_are_blocked_in_all_their_forms(code):
    language, words = words_of(code, OFFENSIVE)
    assert [word for word in words if not language.is_blocked(word)] == []


@pytest.mark.parametrize("code", INNOCENT)
def test_words_that_only_look_offensive_are_not_blocked(code):
    language, words = words_of(code, INNOCENT)
    assert [word for word in words if language.is_blocked(word)] == []


def test_english_and_bulgarian_are_large_enough():
    english = load_language("en")
    assert len(english.guesses) >= 250_000
    assert sum(1 for _ in english.guesses.of_length(5)) >= 12_972
    assert len(english.answers(5)) >= 2_309
    assert len(load_language("bg").guesses) >= 860_000


@pytest.mark.parametrize("word", ["b", "ks", "csc"])
def test_english_has_no_letters_or_symbols_for_words(word):
    assert word not in load_language("en").guesses


def test_every_english_answer_has_a_short_clean_definition():
    english = load_language("en")
    definitions = {word: english.definition(word) or "" for word in english.answers()}
    assert [word for word, text in definitions.items() if not 2 <= len(text) <= 120] == []
    used = set(re.findall("[a-z]+", " ".join(definitions.values()).lower()))
    assert set(filter(english.is_blocked, used)) == set()


@pytest.mark.parametrize(
    ("code", "word", "shown"),
    [
        ("en", "brawl", "fight"),
        ("en", "tiger", "cat"),
        ("en", "chess", "game"),
        ("es", "cancion", "canción"),
        ("fr", "coeur", "cœur"),
        ("de", "strasse", "Straße"),
    ],
)
def test_a_definition_gives_the_everyday_sense_or_the_full_spelling(code, word, shown):
    assert shown in load_language(code).definition(word)
