import pytest

from lunisol.web.pages.code import JOINED, join_imports, strip

FILES = {
    "main.js": 'import { a } from "./lib/a.js";\na();\n',
    "lib/a.js": 'import {\nb,\n} from "./b.js";\nexport function a() {}\n',
    "lib/b.js": "const own = 1;\nexport const b = own;\n",
    "deep/er/late.js": 'import { b } from "../../lib/b.js";\nimport("./later.js");\n',
}


def test_stripping_keeps_code_and_line_numbers():
    code = '/**\n * Why.\n */\nif (a) {\n  // Why.\n  /** @type {A} */ (a).go("//" /* b */);\n}\n'
    assert strip(code) == '\n\n\nif (a) {\n\n/** @type {A} */ (a).go("//" /* b */);\n}\n'


def test_imports_are_joined_in_order_and_importers_follow_them():
    assert join_imports(FILES, ["main.js"]) == {
        "main.js": f'import {{ a }} from "./{JOINED}";\na();\n',
        "deep/er/late.js": f'import {{ b }} from "../../{JOINED}";\nimport("./later.js");\n',
        JOINED: (
            "// lib/b.js\nexport const { b } = (() => {\n"
            "const own = 1;\nconst b = own;\nreturn { b };\n})();\n"
            "// lib/a.js\nexport const { a } = (() => {\nfunction a() {}\nreturn { a };\n})();\n"
        ),
    }


@pytest.mark.parametrize(
    ("code", "complaint"),
    [
        ("export const a = 1;\n", "export a"),
        ("export let b = 1;\n", "export let b"),
        ("export default 1;\n", "export default"),
        ('import * as c from "./c.js";\n', "cannot be joined"),
        ('import { c as d } from "./c.js";\n', "renames an import"),
        ('void import("./c.js");\n', "cannot be joined"),
        ('import { a } from "./a.js";\n', "import each other"),
    ],
)
def test_what_joining_would_change_the_meaning_of_is_refused(code, complaint):
    with pytest.raises(ValueError, match=complaint):
        join_imports(FILES | {"lib/b.js": code, "lib/c.js": ""}, ["main.js"])
