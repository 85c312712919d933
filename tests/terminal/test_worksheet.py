import random

from hypothesis import given
from hypothesis import strategies as st

from lunisol.terminal.worksheet import Worksheet, shuffle


@given(st.text("abяñ-.AЯ 1_"), st.randoms())
def test_shuffle_moves_only_small_letters_dashes_and_dots(text, dice):
    shuffled = shuffle(text, dice)
    assert sorted(shuffled) == sorted(text)
    assert all(a == b for a, b in zip(text, shuffled, strict=True) if a in "AЯ 1_")


def test_shuffle_reaches_every_order_and_keeps_an_accent_with_its_letter():
    dice = random.Random(0)
    assert {shuffle("aX-.", dice) for _ in range(99)} == {
        "aX-.",
        "aX.-",
        "-Xa.",
        "-X.a",
        ".Xa-",
        ".X-a",
    }
    assert {shuffle("и\u0306а", dice) for _ in range(20)} == {"и\u0306а", "аи\u0306"}


def test_a_tile_goes_round():
    sheet, seen = Worksheet(), []
    for _ in range(4):
        sheet.cycle("a")
        seen.append(sheet.tiles.get("a"))
    assert seen == ["ruled_out", "in_word", "other", None]
    assert sheet.is_blank
