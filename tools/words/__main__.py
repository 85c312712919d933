"""Rebuild the shipped word lists: python -m tools.words [--check] [CODE ...]"""

import argparse
import importlib
import pkgutil
import sys
from pathlib import Path

from lunisol.words.language import load_language
from tools.words import recipes
from tools.words.build import curate
from tools.words.curation import Curation
from tools.words.packages import BuildError


def rebuild(code: str, *, write: bool) -> list[Path]:
    """Build one language, and return the files that differed from the build."""
    language, curation = load_language(code), Curation.read(code)
    recipe = importlib.import_module(f"{recipes.__name__}.{code}")
    lists = curate(language, recipe.draft(curation.more_guesses), curation)
    print(
        f"{code}: {len(lists.guesses):,} guesses, {len(lists.answers):,} answers,"
        f" {len(lists.blocked):,} blocked"
    )
    built = {language.folder / name: content for name, content in lists.files().items()}
    stale = [path for path in built if not path.exists() or path.read_bytes() != built[path]]
    if write:
        for path in stale:
            path.write_bytes(built[path])
    return stale


def main() -> int:
    known = [module.name for module in pkgutil.iter_modules(recipes.__path__)]
    parser = argparse.ArgumentParser(prog="python -m tools.words", description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="default: every language")
    parser.add_argument("--check", action="store_true", help="write nothing; fail on a difference")
    options = parser.parse_args()
    if unknown := set(options.codes) - set(known):
        parser.error(f"no recipe for {', '.join(sorted(unknown))}; choose from {', '.join(known)}")
    try:
        stale = [
            p for code in options.codes or known for p in rebuild(code, write=not options.check)
        ]
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    for path in stale:
        print(f"{'differs' if options.check else 'wrote'}: {path}", file=sys.stderr)
    return 1 if options.check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
