"""Making the client's code quick to fetch, with no build step and no Node.

Sent one by one, the first board's thirty small modules weigh twice as much as they do joined. The
patterns here are no parser: they rely on the layout that Prettier gives every file.
"""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Mapping

# One folder deep, like the modules in it, so that their "../" still leads to the client's root.
JOINED = "shell/joined.js"

_INDENT = re.compile(r"^ +", re.MULTILINE)
_COMMENT_LINES = re.compile(r"^(?://.*|/\*(?:[^*]|\*(?!/))*\*/)$", re.MULTILINE)
_IMPORT = re.compile(r'^import \{(?P<names>[^}]*)\} from "(?P<path>[^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async function|function|class|const) (\w+))", re.MULTILINE)
_UNJOINABLE = re.compile(r'^(?:import|export) .*|import\("\./.*', re.MULTILINE)
_MODULE_PATH = re.compile(r'(?P<before>\bfrom |\bimport\(?)"(?P<path>\.[^"]+)"')


def strip(code: str) -> str:
    """Without indents and comment lines, each other line keeping its number."""
    return _COMMENT_LINES.sub(lambda comment: "\n" * comment[0].count("\n"), _INDENT.sub("", code))


def join_imports(files: Mapping[str, str], entries: Iterable[str]) -> dict[str, str]:
    """Move all that the entries import into one module, and point every importer at it."""
    members: list[str] = []
    for entry in entries:
        _gather(files, entry, members, (entry,))
    exported = Counter(name for member in members for name in _EXPORT.findall(files[member]))
    if twice := [name for name, count in exported.items() if count > 1]:
        raise ValueError(f"Two of the first board's modules export {twice[0]}.")
    rest = {name: _repoint(name, files[name], members) for name in files if name not in members}
    return rest | {JOINED: "".join(_enclose(member, files[member]) for member in members)}


def _resolve(importer: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))


def _gather(files: Mapping[str, str], name: str, found: list[str], trail: tuple[str, ...]) -> None:
    """Add a module's imports to `found`, each after its own imports."""
    for statement in _IMPORT.finditer(files[name]):
        imported = _resolve(name, statement["path"])
        if imported in trail:
            raise ValueError(f"{name} and {imported} import each other.")
        if imported not in found:
            _gather(files, imported, found, (*trail, imported))
            found.append(imported)


def _enclose(name: str, code: str) -> str:
    """A module as a function, so that what it does not export stays its own."""
    if any(" as " in statement["names"] for statement in _IMPORT.finditer(code)):
        raise ValueError(f"{name} cannot be joined: it renames an import.")
    body = _EXPORT.sub("", _IMPORT.sub("", code))
    if statement := _UNJOINABLE.search(body):
        raise ValueError(f"{name} cannot be joined: {statement[0]}")
    names = ", ".join(_EXPORT.findall(code))
    return (
        f"// {name}\nexport const {{ {names} }} = (() => {{\n{body}return {{ {names} }};\n}})();\n"
    )


def _repoint(name: str, code: str, members: list[str]) -> str:
    joined = "../" * name.count("/") + JOINED if "/" in name else f"./{JOINED}"

    def repointed(found: re.Match[str]) -> str:
        is_member = _resolve(name, found["path"]) in members
        return f'{found["before"]}"{joined}"' if is_member else found[0]

    return _MODULE_PATH.sub(repointed, code)
