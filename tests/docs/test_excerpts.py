"""A `py` block is a piece of the source, word for word. A `python` block is run instead."""

from pathlib import Path

import lunisol
from tests.docs.pages import PAGES, blocks


def flat(code):
    return " ".join(code.split())


def test_excerpts_are_in_the_source():
    files = Path(lunisol.__file__).parent.rglob("*.py")
    source = flat("".join(file.read_text(encoding="utf-8") for file in files))
    excerpts = [block for page in PAGES for block in blocks(page, "py")]
    assert excerpts
    assert [block for block in excerpts if flat(block) not in source] == []
