import unicodedata

import pytest
from confusable_homoglyphs.confusables import confusables_data

from lunisol.features.players.look_alikes import skeleton
from lunisol.features.players.names import read_name
from lunisol.rules.refusal import RefusedError
from tests.features.players.people import named, rename
from tests.support.api import ok, refusal


def clash(one, other):
    first, second = read_name(one), read_name(other)
    return first.folded == second.folded or first.skeleton == second.skeleton


@pytest.mark.parametrize(
    ("name", "impostor"),
    [
        ("Alice", "ALICE"),
        ("Alice", "AIice"),
        ("Alice", "A1ice"),
        ("Alice", "\u0410li\u0441\u0435"),
        ("Alice", "Ａｌｉｃｅ"),
        ("Alice", "𝐀𝐥𝐢𝐜𝐞"),
        ("Alice", "Ali\u200bce"),
        ("Alice", "Alice\u3164"),
        ("Alice", "Alice\u2800"),
        ("Alice", "Alice\ufe0f"),
        ("Alice", "Ali\u0307ce"),
        ("Alice", "Al\u0131ce"),
        ("Alice", "Ali\u03f2e"),
        ("Alice", "Alice."),
        ("Alice", "Alice'"),
        ("Alice B", "AliceB"),
        ("Tom", "Torn"),
        ("Bob", "B0b"),
        ("Bob", "\u0392\u03bfb"),
        ("ВЕРА", "BEPA"),
        ("Вера", "вера"),
        ("Сара", "Capa"),
        ("José", "Jose\u0301"),
        ("Straße", "STRASSE"),
    ],
)
def test_names_that_look_alike_clash(name, impostor):
    assert clash(name, impostor)


def test_names_that_people_tell_apart_do_not_clash():
    names = "Ali|All|Lia|Ila|Hana|Nana|Ana|Anna|Ана Б|Ана В|Player 1|Player 2|किरण|करण|王伟|王芳"
    for key in "folded", "skeleton":
        keys = [getattr(read_name(name), key) for name in names.split("|")]
        assert len(set(keys)) == len(keys)


def test_every_letter_has_the_skeleton_of_its_listed_look_alikes():
    pairs = [
        (letter, alike["c"].strip("\u200e"))
        for letter in "abcdefghijklmnopqrstuvwxyzабвгдежзиклмнопрстуфхцчшщъьюя"
        for letter in (letter, letter.upper())
        for alike in confusables_data.get(letter, ())
    ]
    assert len(pairs) > 1000
    unlike = [unicodedata.name(b[0]) for a, b in pairs if skeleton(a) != skeleton(b)]
    assert unlike == []


@pytest.mark.parametrize(
    "name",
    ["", "  ", "...", "\u3164", "x" * 25, "a\x1b[2Jb", "a\u202eb", "a" + "\u0489" * 5],
)
def test_bad_names_are_refused(name):
    with pytest.raises(RefusedError) as raised:
        read_name(name)
    assert raised.value.code == "bad_name"


def test_a_name_is_kept_as_text_with_only_its_spacing_tidied():
    for name in "x" * 24, "<b>Ann</b>", "=1+1", "O'Neil; --", "Ann 👩‍👩‍👧":
        assert read_name(f" {name.replace(' ', '  ')}\n").text == name


def test_a_name_belongs_to_one_player_until_they_change_it(api):
    owner, other = named(api, "Alice"), api.guest()
    assert ok(other.get("/me")) == {"name": None, "listed": False, "has_password": False}
    for impostor in "ALICE", "AIice":
        assert refusal(rename(other, impostor, listed=True)) == (409, "name_taken")
    assert refusal(rename(other, None, listed=True)) == (422, "name_needed")

    assert ok(rename(owner, "ALICE"))["name"] == "ALICE"
    ok(rename(owner, "Owner"))
    ok(rename(other, "Alice", listed=True))
    assert ok(other.get("/me")) == {"name": "Alice", "listed": True, "has_password": False}
    assert ok(rename(other, None, listed=False))["name"] == "Alice"
