import pytest

from lunisol.features.play.catalogue import describe_language
from lunisol.terminal.typist import Typist


@pytest.mark.parametrize(
    ("code", "layout", "draft", "typed", "result"),
    [
        ("en", None, "caf", "É", "cafe"),
        ("en", None, "", "я", None),
        ("en", "dvorak", "", ";", None),
        ("de", None, "gro", "ß", "gross"),
        ("es", None, "a", ";", "añ"),
        ("bg", None, "и", "\u0306", "й"),
        ("bg", None, "а", "\u0301", "а"),
        ("bg", None, "", "w", "у"),
        ("bg", "phonetic", "", "W", "в"),
        ("bg", "dvorak", "", "w", "у"),
        ("bg", None, "", "1", None),
    ],
)
def test_typing(code, layout, draft, typed, result):
    assert Typist.choosing(describe_language(code), layout).extend(draft, typed) == result
