"""Lists as teachers keep them give the right entries with no correction."""

import pytest

from lunisol.words.language import load_language
from lunisol.words.lists import read_entry, read_word_list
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
    "plural endings and separable verbs": (
        "de",
        "der Hund, -e⇥dog / die Mutter, ¨-⇥mother / ab/holen⇥to fetch / sich freuen⇥to be glad",
        "der Hund, -e = dog / die Mutter, ¨- = mother / ab/holen = to fetch"
        " / sich freuen = to be glad",
    ),
    "a column of articles": (
        "de",
        "Artikel;Wort;Plural;Englisch / der;Hund;Hunde;dog / die;Katze;Katzen;cat",
        "der Hund = dog / die Katze = cat",
    ),
    "headings among nouns": (
        "de",
        "Tiere,, / Hund,dog,noun / Katze,cat,noun / Farben,, / rot,red,adj / blau,blue,adj",
        "[Tiere] Hund = dog / Katze = cat / [Farben] rot = red / blau = blue",
    ),
    "a misleading title": ("de", "Word,Translation / 狗,Hund / 猫,Katze", "Hund = 狗 / Katze = 猫"),
    "a transliteration": (
        "bg",
        "dog,kuche,куче / cat,kotka,котка / bread,hlyab,хляб",
        "куче = dog / котка = cat / хляб = bread",
    ),
    "lists side by side": (
        "es",
        "Spanish;English;Spanish;English / perro;dog;gato;cat / casa;house;mesa;table",
        "perro = dog / casa = house / gato = cat / mesa = table",
    ),
    "a column of groups": (
        "fr",
        "chien|dog|pets / chat|cat|pets / rouge|red|colours / vert|green|colours",
        "[pets] chien = dog / chat = cat / [colours] rouge = red / vert = green",
    ),
    "anki": (
        "de",
        "#html:true / #guid column:1 / #deck column:2"
        ' / aB3x⇥Tiere⇥<b>der Hund</b> [sound:a.mp3]⇥dog<br>hound<img src="a.png">'
        " / kL9q⇥Farben⇥gr&uuml;n⇥green",
        "[Tiere] der Hund = dog; hound / [Farben] grün = green",
    ),
    "cloze": (
        "fr",
        "Le {{c1::chien}} aboie. / Le {{c1::chat::cat}} dort. / {{c1::lapin::rabbit}}",
        "chien = Le chien aboie. / chat = Le chat dort. / lapin = rabbit",
    ),
    "quizlet on one line": ("es", "perro,dog;gato,cat;", "perro = dog / gato = cat"),
    "a web page": (
        "es",
        "<h1>Casa</h1><table><tr><td>la mesa</td><td>table</td></tr>"
        "<tr><td>la silla</td><td>chair</td></tr></table>",
        "[Casa] la mesa = table / la silla = chair",
    ),
    "markdown notes": (
        "de",
        "--- / title: Vokabeln / --- / ## Tiere / - **der Hund** :: dog / - **die Katze** :: cat",
        "[Tiere] der Hund = dog / die Katze = cat",
    ),
    "comments are no headings": (
        "en",
        "# One word to a line. / # Meanings are optional. / apple / river = a big stream",
        "apple / river = a big stream",
    ),
    "a dictionary": (
        "en",
        "able [ˈeɪbl] adj. having skill / swim [swɪm] v. move in water / river n. a big stream",
        "able = having skill / swim = move in water / river = a big stream",
    ),
    "another script": ("en", "apple 苹果 / cherry 樱桃", "apple = 苹果 / cherry = 樱桃"),
    "translations after a space": (
        "de",
        "der Hund dog / die Katze cat / die Klasse school class",
        "der Hund = dog / die Katze = cat / die Klasse = school class",
    ),
    "lines in turn": (
        "es",
        "dog / perro / cat / gato / house / casa",
        "perro = dog / gato = cat / casa = house",
    ),
    "a heading for each word": (
        "en",
        "## apple / a round fruit /  / ## river / flowing water /  / ## stone / a small rock",
        "apple = a round fruit / river = flowing water / stone = a small rock",
    ),
    "named fields": (
        "es",
        "- english: dog /   spanish: perro / - english: cat /   spanish: gato",
        "perro = dog / gato = cat",
    ),
    "a worksheet": (
        "en",
        "Name: ____ Date: ____ / List 4 / 1. apple ____ / 2. river ____ / 3. stone 4. table",
        "[List 4] apple / river / stone / table",
    ),
    "lined up with tabs": (
        "fr",
        "le chat⇥⇥cat / la maison⇥house / manger⇥⇥to eat",
        "le chat = cat / la maison = house / manger = to eat",
    ),
    "a week's words in one cell": (
        "en",
        'Week,Words / 1,"cat, map, hat" / 2,"cake, rain, day"',
        "[Week 1] cat / map / hat / [Week 2] cake / rain / day",
    ),
    "a heading in both languages": (
        "fr",
        "chien,dog / chat,cat / COULEURS,COLOURS / rouge,red / vert,green",
        "chien = dog / chat = cat / [COULEURS: COLOURS] rouge = red / vert = green",
    ),
    "headings translated like the entries": (
        "es",
        "Colores,Colours / rojo,red / azul,blue / Animales,Animals / perro,dog / gato,cat",
        "[Colores: Colours] rojo = red / azul = blue / "
        "[Animales: Animals] perro = dog / gato = cat",
    ),
    "days are entries": (
        "de",
        "Montag⇥Monday / laufen⇥run / essen⇥eat / Freitag⇥Friday / gehen⇥go / rot⇥red",
        "Montag = Monday / laufen = run / essen = eat / Freitag = Friday / gehen = go / rot = red",
    ),
    "definitions with capitals are entries": (
        "en",
        "Leaf⇥Makes the food / root⇥takes up water / stem⇥holds it up / "
        "Seed⇥Grows a plant / bud⇥a young flower / bark⇥covers a tree",
        "Leaf = Makes the food / root = takes up water / stem = holds it up / "
        "Seed = Grows a plant / bud = a young flower / bark = covers a tree",
    ),
    "plural endings after commas": (
        "de",
        "der Hund, -e / die Katze, -n / das Haus, ¨-er",
        "der Hund, -e / die Katze, -n / das Haus, ¨-er",
    ),
    "a pasted practice sheet": (
        "en",
        "Name:⇥Date: / Word⇥Monday⇥Tuesday⇥Friday / because⇥⇥⇥ / friend⇥⇥⇥ / island⇥⇥⇥",
        "because / friend / island",
    ),
    "a worksheet's blanks": (
        "en",
        "Name: _____ Date: _____ / Learn these words for the test on Friday / because / friend",
        "because / friend",
    ),
    "a blank under the list's name": (
        "en",
        "Spellings / Name: _____ / because / friend / island",
        "[Spellings] because / friend / island",
    ),
    "room to copy each word": (
        "de",
        "Hund: _____ / Katze: _____ / Pferd: _____",
        "Hund / Katze / Pferd",
    ),
    "a sentence that ends in a blank": (
        "en",
        "Dog⇥I walk my ____ / Cat⇥It purrs / Cow⇥It gives milk",
        "Dog = I walk my ____ / Cat = It purrs / Cow = It gives milk",
    ),
    "a name over an instruction": (
        "en",
        "Homework / Learn these words for Friday. / because / friend / island",
        "[Homework] because / friend / island",
    ),
    "more words further down": (
        "en",
        "Week 1 / because / friend / Challenge words / island / people",
        "[Week 1] because / friend / [Challenge words] island / people",
    ),
    "weeks written as decimals": (
        "en",
        "Week,Word / 1,cat / 1.0,map / 2.0,cake",
        "[Week 1] cat / map / [Week 2] cake",
    ),
    "a Markdown table among notes": (
        "es",
        "Lee esto en casa. / Hay un examen pronto. / Trae tu cuaderno. / Pide ayuda si quieres. / "
        "Repasa cada día. / | Palabra | Ejemplo | / |---|---| / | el tren | _Voy en **tren**._ | / "
        "| el barco | Es un barco. |",
        "el tren = Voy en tren. / el barco = Es un barco.",
    ),
    "json of meanings": ("de", '{"dog": "Hund", "cat": "Katze"}', "Hund = dog / Katze = cat"),
    "json of groups": (
        "en",
        '{"easy": ["apple", "pear"], "hard": ["quince"]}',
        "[easy] apple / pear / [hard] quince",
    ),
    "nested json": (
        "fr",
        '{"units": [{"title": "Pets", "cards": [{"fr": "chien", "en": ["dog", "hound"]}]}]}',
        "[Pets] chien = dog, hound",
    ),
    "json lines": (
        "es",
        '{"es": "perro", "en": "dog"} / {"es": "gato", "en": "cat"}',
        "perro = dog / gato = cat",
    ),
}


@pytest.mark.parametrize(("code", "text", "wanted"), SHAPES.values(), ids=SHAPES)
def test_a_list_is_understood_in_stages_and_in_one_go(code, text, wanted):
    assert read(text, code) == wanted
    assert brief(read_word_list(typed(text), load_language(code)).entries) == wanted


@pytest.mark.parametrize(
    ("code", "spelling", "word"),
    [
        ("de", "der Hund, -e", "hund"),
        ("de", "ab/holen", "abholen"),
        ("de", "Pferd, das", "pferd"),
        ("fr", "l’école", "ecole"),
        ("fr", "grand-mère", "grandmere"),
        ("fr", "un(e) ami(e)", "ami"),
        ("fr", "le nom", "nom"),
        ("es", "el/la estudiante", "estudiante"),
        ("es", "bonito/a", "bonito"),
        ("en", "to swim", "swim"),
        ("en", "couldn't", "couldnt"),
        ("bg", "прибирам се", "прибирам"),
    ],
)
def test_the_spelling_is_kept_and_only_the_word_is_guessed(code, spelling, word):
    entry, fault = read_entry(spelling, load_language(code))
    assert (entry.spelling, entry.word, fault) == (spelling, word, None)
